package orderandchaos.discord.club;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.standings.Figures;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.Season;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Title;
import orderandchaos.play.club.Titles;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Player;

/** {@code /seasons}: a server's seasons, privately, each with its two tables and its champion. */
public record SeasonsCommand(Seasons seasons, Titles titles, Leaderboards leaderboards) implements Command, Controls {
    private static final String NAME = "seasons";
    private static final List<RankingKind> TABLES = List.of(RankingKind.MATCH_POINTS, RankingKind.WINS_OF_SEASON);
    private static final int CHAMPIONS_LISTED = 5;
    private static final int NAMES_IN_A_LIST_ITEM = 2;

    /** A button for a public message, which opens the season in a private one. */
    static Button opening(Wording words, Season season) {
        return Button.secondary(
                ComponentId.write(NAME, "open", season.number(), season.startsAfter()),
                words.of("season.button.tables"));
    }

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME).setContexts(InteractionContextType.GUILD);
    }

    @Override
    public void run(Invocation call) {
        call.tell(view(call, seasons.running(call.place().serverId())));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        ComponentId naming = id.action().equals("pick") ? ComponentId.parse(press.value()) : id;
        Season season = seasons.find(press.place().serverId(), naming.integer(0));
        if (naming.action().equals("open") && isOfAnother(naming, season)) {
            throw new ComponentId.UnknownException();
        }
        View view = switch (id.action()) {
            case "open", "pick" -> view(press, season);
            case "table" -> view(press, season, table(id), 0);
            case "page" -> view(press, season, table(id), id.integer(2));
            default -> throw new ComponentId.UnknownException();
        };
        if (press.message().hidden()) {
            press.replace(view);
        } else {
            press.tell(view);
        }
    }

    /** After a restore, a season may have a lost one's number. So ids also hold where it starts, except older ones. */
    static boolean isOfAnother(ComponentId id, Season season) {
        return id.arguments().size() > 1 && id.number(1) != season.startsAfter();
    }

    private static RankingKind table(ComponentId id) {
        return Optional.of(id.constant(1, RankingKind.class))
                .filter(TABLES::contains)
                .orElseThrow(ComponentId.UnknownException::new);
    }

    private View view(Call call, Season season) {
        return view(call, season, seasons.decidingTable(season), 0);
    }

    private View view(Call call, Season season, RankingKind table, int wanted) {
        Wording words = call.words();
        Leaderboards.Page page = leaderboards.ofSeason(call.userId(), season.table(table), wanted);
        List<ContainerChildComponent> body = new ArrayList<>();
        body.add(TextDisplay.of(heading(words, season)));
        body.add(TextDisplay.of(table(call, table, page)));
        if (season.running() && season.number() > 1) {
            body.add(TextDisplay.of(pastChampions(words, season)));
        }

        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(Container.of(body)));
        parts.add(ActionRow.of(TABLES.stream()
                .map(each -> Button.of(
                        each == table ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY,
                        ComponentId.write(NAME, "table", season.number(), each),
                        words.of("season.table", each)))
                .toList()));
        if (page.pages() > 1) {
            parts.add(ActionRow.of(
                    Button.secondary(
                                    ComponentId.write(NAME, "page", season.number(), table, page.number() - 1),
                                    words.of("leaderboard.previous"))
                            .withDisabled(page.number() == 0),
                    Button.secondary(
                                    ComponentId.write(NAME, "page", season.number(), table, page.number() + 1),
                                    words.of("leaderboard.next"))
                            .withDisabled(page.number() + 1 == page.pages())));
        }
        if (season.number() > 1 || !season.running()) {
            parts.add(ActionRow.of(menu(words, season)));
        }
        return View.of(parts);
    }

    private String heading(Wording words, Season season) {
        ClubText text = new ClubText(words);
        return "### " + text.name(season) + "\n-# " + text.term(season)
                + titles.of(season)
                        .map(title -> "\n" + text.champions(title.holders()))
                        .orElse("");
    }

    private static String table(Call call, RankingKind table, Leaderboards.Page page) {
        Wording words = call.words();
        List<String> lines = new ArrayList<>(List.of("**" + words.of("season.table", table) + "**"));
        if (page.size() == 0) {
            lines.add(words.of("season.empty"));
        }
        page.lines()
                .forEach(placed -> lines.add(new ClubText(words).line(table, placed)
                        + (placed.player().userId() == call.userId() ? " ◄" : "")));
        page.own()
                .filter(own -> !page.lines().contains(own))
                .ifPresent(own -> lines.add(words.of(
                        "leaderboard.own",
                        own.place(),
                        page.size(),
                        new Figures(words).score(page.kind(), own.score()))));
        lines.add("-# " + words.of("season.about", table));
        if (page.pages() > 1) {
            lines.add("-# " + words.of("leaderboard.page", page.number() + 1, page.pages()));
        }
        return String.join("\n", lines);
    }

    private String pastChampions(Wording words, Season running) {
        ClubText text = new ClubText(words);
        List<String> lines = new ArrayList<>(List.of(words.of("season.champions")));
        for (Season past : latestFirst(running.serverId(), running.number() - 1, CHAMPIONS_LISTED)) {
            List<Player> holders = titles.of(past).map(Title::holders).orElse(List.of());
            lines.add(
                    holders.isEmpty()
                            ? words.of("season.past_nobody", text.name(past))
                            : words.of("season.past", text.name(past), text.names(holders, NAMES_IN_A_LIST_ITEM)));
        }
        return String.join("\n", lines);
    }

    /** Holds the seasons on either side of the one shown, so that any is reached in a few steps. */
    private StringSelectMenu menu(Wording words, Season shown) {
        int width = SelectMenu.OPTIONS_MAX_AMOUNT;
        int newest = Math.min(seasons.running(shown.serverId()).number(), Math.max(width, shown.number() + width / 2));
        StringSelectMenu.Builder menu = StringSelectMenu.create(ComponentId.write(NAME, "pick"));
        for (Season season : latestFirst(shown.serverId(), newest, width)) {
            String name = new ClubText(words).name(season);
            menu.addOptions(SelectOption.of(
                            season.running() ? words.of("season.running", name) : name,
                            ComponentId.write(NAME, "open", season.number()))
                    .withDefault(season.number() == shown.number()));
        }
        return menu.build();
    }

    private List<Season> latestFirst(long serverId, int from, int count) {
        return IntStream.range(0, Math.min(from, count))
                .mapToObj(back -> seasons.find(serverId, from - back))
                .toList();
    }
}
