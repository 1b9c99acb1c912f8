package orderandchaos.discord.export;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import orderandchaos.discord.admin.AdminPanel;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.tournament.TournamentViewer;
import orderandchaos.play.admin.ServerExports;
import orderandchaos.play.tournament.Tournament;

/** The managers' downloads: the server's results and its tournaments' tables, as CSV. */
public record ExportControls(ServerExports exports, Executor exporter) implements Controls {
    private static final String NAME = "export";
    private static final int PAGE = SelectMenu.OPTIONS_MAX_AMOUNT;

    /** The part of {@code /admin} that leads here. */
    public static List<ContainerChildComponent> entrance(Call call) {
        Wording words = call.words();
        return List.of(Section.of(
                Button.secondary(ComponentId.write(NAME, "open"), words.of("export.open")),
                TextDisplay.of(words.of("export.entrance"))));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press), any -> asManager(press));
    }

    private void asManager(Press press) {
        press.requirePrivate();
        switch (press.id().action()) {
            case "open" -> press.tell(panel(press, 0));
            case "page" -> press.replace(panel(press, Math.max(0, press.id().integer(0))));
            case "results" -> results(press);
            case "pick" -> table(press, press.valueAsId().number(0));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void results(Press press) {
        Download download = new Download(press, "export.results");
        download.start(
                exporter,
                () -> exports.results(press.place().serverId(), seenBy(press), lines -> {
                    CsvFile file = new CsvFile("results", CsvColumns.RESULTS, Message.MAX_FILE_SIZE, download);
                    lines.forEach(line -> file.add(CsvColumns.result(line)));
                    file.end();
                }));
    }

    private void table(Press press, long id) {
        Download download = new Download(press, "export.table");
        download.start(
                exporter,
                () -> exports.table(press.place().serverId(), seenBy(press), id, tournament -> {
                    CsvFile file = new CsvFile("tournament-" + id, CsvColumns.TABLE, Message.MAX_FILE_SIZE, download);
                    tournament.table().forEach(line -> file.add(CsvColumns.standing(tournament, line)));
                    file.end();
                }));
    }

    private View panel(Press press, int page) {
        Wording words = press.words();
        List<Tournament> found =
                exports.withTables(press.place().serverId(), seenBy(press), (long) page * PAGE, PAGE + 1);
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(words.of("export.about")));
        parts.add(ActionRow.of(Button.primary(ComponentId.write(NAME, "results"), words.of("export.results_button"))));
        parts.add(found.isEmpty() ? TextDisplay.of(words.of("export.no_tables")) : ActionRow.of(menu(words, found)));
        if (page > 0 || found.size() > PAGE) {
            parts.add(View.pager(
                    page,
                    found.size() > PAGE,
                    words.of("history.newer"),
                    words.of("history.older"),
                    to -> ComponentId.write(NAME, "page", to)));
        }
        return View.of(Container.of(parts));
    }

    private static Predicate<Tournament> seenBy(Press manager) {
        return TournamentViewer.of(manager, true)::sees;
    }

    private static StringSelectMenu menu(Wording words, List<Tournament> tournaments) {
        StringSelectMenu.Builder menu =
                StringSelectMenu.create(ComponentId.write(NAME, "pick")).setPlaceholder(words.of("export.pick"));
        tournaments.stream()
                .limit(PAGE)
                .forEach(tournament -> menu.addOption(
                        Text.plain(tournament.name()),
                        ComponentId.write(NAME, "table", tournament.id()),
                        words.of(
                                tournament.isOver() ? "export.over" : "export.running",
                                Long.toString(tournament.id()),
                                tournament.table().size())));
        return menu.build();
    }
}
