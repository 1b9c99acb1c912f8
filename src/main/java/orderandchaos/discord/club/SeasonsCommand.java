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
import orderandchaos.discord.standings.LeaderboardText;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.Season;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Title;
import orderandchaos.play.club.Titles;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.RankingKind;

/** {@code /seasons}: a server's seasons, privately, each with its two tables and its champion. */
public record SeasonsCommand(Seasons seasons, Titles titles, Leaderboards leaderboards) implements Command, Controls {
    private static final String NAME = "seasons";
    private static final List<RankingKind> TABLES = List.of(RankingKind.MATCH_POINTS, RankingKind.WINS_OF_SEASON);

    private static final int CHAMPIONS_NAMED = 2;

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
        ComponentId naming = id.action().equals("pick") ? press.valueAsId() : id;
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

    /** After a restore, a season may have a lost one's number. So public buttons, and End, also hold where it starts. */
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
        LeaderboardPage page = leaderboards.ofSeason(call.userId(), season.table(table), wanted);
        LeaderboardText text = new LeaderboardText(words, page);
        List<String> lines = new ArrayList<>(text.lines(true));
        if (page.size() == 0) {
            lines.add(words.of("season.empty", table));
        }
        if (page.own().filter(page.lines()::contains).isEmpty()) {
            text.ownPlace(false).ifPresent(own -> lines.add("-# " + own));
        }
        text.pageNumber().ifPresent(lines::add);

        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(TextDisplay.of(heading(words, season)), TextDisplay.of(String.join("\n", lines))));
        parts.add(ActionRow.of(TABLES.stream()
                .map(each -> Button.of(
                        each == table ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY,
                        ComponentId.write(NAME, "table", season.number(), each),
                        words.of("season.table", each)))
                .toList()));
        text.pageButtons(number -> ComponentId.write(NAME, "page", season.number(), table, number))
                .ifPresent(parts::add);
        if (season.number() > 1 || !season.running()) {
            parts.add(ActionRow.of(menu(words, season)));
        }
        return View.of(parts);
    }

    /** A running season names the champions of the one before it. */
    private String heading(Wording words, Season season) {
        ClubText text = new ClubText(words);
        Optional<String> champions = season.running() && season.number() > 1
                ? titles.of(seasons.find(season.serverId(), season.number() - 1))
                        .map(Title::holders)
                        .filter(holders -> !holders.isEmpty())
                        .map(holders ->
                                words.of("season.past", season.number() - 1, text.names(holders, CHAMPIONS_NAMED)))
                : titles.of(season).map(title -> text.champions(title.holders()));
        return "### " + text.name(season) + "\n-# " + text.term(season)
                + champions.map(line -> "\n" + line).orElse("");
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
