package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.Leaderboards.Page;
import orderandchaos.play.leaderboard.Leaderboards.Placed;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.player.Player;

/**
 * A page of a leaderboard, as shown to the user who asked for it.
 *
 * @param shared whether others read it too
 */
record LeaderboardView(Wording words, Page page, long askerId, Place place, boolean shared) {
    static final String FEATURE = "leaderboard";

    View view() {
        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(TextDisplay.of(text())));
        parts.add(ActionRow.of(boardMenu()));
        if (page.board().hasPeriods()) {
            parts.add(ActionRow.of(periodMenu()));
        }
        if (page.pages() > 1) {
            parts.add(ActionRow.of(
                    turnTo(page.number() - 1, words.of("leaderboard.previous")),
                    turnTo(page.number() + 1, words.of("leaderboard.next"))));
        }
        return View.of(parts);
    }

    /** Whether the asker's line is left unmarked, since the other readers must not learn which anonymous one it is. */
    boolean hidesOwnPlace() {
        return shared
                && page.board().isGlobal()
                && page.size() > 0
                && page.own()
                        .filter(own -> own.player().preferences().publicName())
                        .isEmpty();
    }

    private String text() {
        Leaderboard board = page.board();
        String title = words.of("leaderboard.title", board);
        List<String> lines = new ArrayList<>();
        lines.add("### " + (board.hasPeriods() ? title + " · " + words.of("period", page.period()) : title));
        if (page.size() == 0) {
            lines.add(words.of(
                    board.isGlobal() || place.inServer() ? "leaderboard.empty" : "leaderboard.match_in_servers"));
        } else {
            page.lines().forEach(placed -> lines.add(line(placed)));
            if (!hidesOwnPlace()) {
                lines.add("");
                lines.add(ownPlace());
            }
        }
        lines.add("-# " + words.of("leaderboard.entry", board));
        if (page.size() > 0) {
            lines.add("-# " + new Figures(words).caption(page.kind()));
        }
        if (board.isGlobal()) {
            lines.add("-# " + words.of("leaderboard.names"));
        }
        if (page.pages() > 1) {
            lines.add("-# " + words.of("leaderboard.page", page.number() + 1, page.pages()));
        }
        return String.join("\n", lines);
    }

    /** One line of the board. Its place is in code style, because Discord would renumber a list in which equals share a number. */
    private String line(Placed placed) {
        Player player = placed.player();
        String name = Names.bold(page.board().isGlobal() ? Names.toStrangers(words, player) : Names.of(words, player));
        String line = words.of(
                "leaderboard.line", placed.place(), name, new Figures(words).score(page.kind(), placed.score()));
        return player.userId() == askerId && !hidesOwnPlace() ? line + " ◄" : line;
    }

    String ownPlace() {
        return page.own()
                .map(own -> words.of(
                        "leaderboard.own",
                        own.place(),
                        page.size(),
                        new Figures(words).score(page.kind(), own.score())))
                .orElseGet(() -> words.of("leaderboard.not_on"));
    }

    private StringSelectMenu boardMenu() {
        StringSelectMenu.Builder menu =
                StringSelectMenu.create(ComponentId.write(FEATURE, "board", askerId, page.period()));
        Stream.of(Leaderboard.values())
                .filter(board -> board.isGlobal() || place.inServer() || board == page.board())
                .sorted(Comparator.comparing(Leaderboard::isGlobal))
                .forEach(board -> menu.addOption(words.of("leaderboard.title", board), Choices.value(board)));
        return menu.setDefaultValues(Choices.value(page.board())).build();
    }

    private StringSelectMenu periodMenu() {
        StringSelectMenu.Builder menu =
                StringSelectMenu.create(ComponentId.write(FEATURE, "period", askerId, page.board()));
        Stream.of(Period.values())
                .filter(page.board()::offers)
                .forEach(period -> menu.addOption(words.of("period", period), Choices.value(period)));
        return menu.setDefaultValues(Choices.value(page.period())).build();
    }

    private Button turnTo(int number, String label) {
        return Button.secondary(ComponentId.write(FEATURE, "page", askerId, page.board(), page.period(), number), label)
                .withDisabled(number < 0 || number >= page.pages());
    }
}
