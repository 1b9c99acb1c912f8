package orderandchaos.discord.club;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.ChannelVisibility;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.puzzle.PuzzlePoster;
import orderandchaos.discord.standings.LeaderboardText;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.tournament.TournamentControls;
import orderandchaos.engine.Rung;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.Place;
import orderandchaos.play.club.Bulletin;
import orderandchaos.play.club.BulletinTable.SolvedBy;
import orderandchaos.play.club.Bulletins;
import orderandchaos.play.club.Contest;
import orderandchaos.play.club.LadderPasses;
import orderandchaos.play.club.Season;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Title;
import orderandchaos.play.club.Titles;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Player;
import orderandchaos.play.puzzle.PuzzleTask;

/** What each kind of bulletin says. None pings anyone. */
public record BulletinViews(
        Bulletins bulletins,
        Titles titles,
        Seasons seasons,
        Leaderboards leaderboards,
        LadderPasses passes,
        PuzzleBook book,
        Supplier<Tiles> tiles) {
    private static final int GOLD = 0xF1C40F;
    private static final int PLACES_SHOWN = 5;

    /** A tournament's result is only for a home channel whose readers can all read the tournament's. */
    boolean mayBePosted(Bulletin bulletin, Obstacles obstacles) {
        Place home = bulletin.message().ref().place();
        return bulletin.kind() != Bulletin.Kind.RESULT
                || obstacles
                        .server(home.serverId())
                        .filter(server -> titles.find(bulletin.subject())
                                .orElseThrow()
                                .contest()
                                .isSeenIn(ChannelVisibility.sharedIn(server, home)))
                        .isPresent();
    }

    View of(Bulletin bulletin) {
        Wording words = Wording.in(bulletin.message().ref().language());
        return switch (bulletin.kind()) {
            case DAILY_PUZZLE -> daily(words, bulletin.serverId(), LocalDate.ofEpochDay(bulletin.subject()));
            case RESULT -> result(words, titles.find(bulletin.subject()).orElseThrow());
            case LADDER_PASS -> pass(words, passes.in(bulletin.subject()));
            case WELCOME ->
                View.note(
                        words.of("club.welcome"),
                        PuzzlePoster.learn(words),
                        PuzzlePoster.play(words).withLabel(words.of("club.button.puzzle")));
        };
    }

    private static View pass(Wording words, LadderPasses.Pass pass) {
        return View.note(
                words.of(
                        pass.rung().isLast() ? "ladder.announce_top" : "ladder.announce",
                        Names.bold(Names.of(words, pass.player())),
                        Names.of(words, pass.rung()),
                        pass.rung().number(),
                        Rung.COUNT),
                Button.secondary(ComponentId.write(BoardView.LADDER, "show"), words.of("ladder.button.climb")));
    }

    private View daily(Wording words, long serverId, LocalDate day) {
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(PuzzlePoster.text(words, new PuzzleTask.Daily(day, book.on(day)), tiles.get())));
        parts.add(ActionRow.of(PuzzlePoster.play(words)));
        List<SolvedBy> solvers = bulletins.solvers(serverId, day.minusDays(1));
        for (boolean firstTry : List.of(true, false)) {
            List<Player> players = solvers.stream()
                    .filter(solver -> solver.firstTry() == firstTry)
                    .map(SolvedBy::player)
                    .toList();
            if (!players.isEmpty()) {
                parts.add(TextDisplay.of("-# "
                        + words.of(
                                firstTry ? "club.solved_at_once" : "club.solved_later",
                                new ClubText(words).names(players))));
            }
        }
        return View.of(Container.of(parts));
    }

    private View result(Wording words, Title title) {
        ClubText text = new ClubText(words);
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(
                words.of("club.over", text.name(title.contest())) + "\n" + text.champions(title.holders())));
        if (title.contest() instanceof Season season) {
            RankingKind table = seasons.decidingTable(season);
            List<String> lines = new ArrayList<>(List.of("**" + words.of("season.table", table) + "**"));
            new LeaderboardText(words, leaderboards.ofSeason(0, season.table(table), 0))
                    .lines(false).stream().limit(PLACES_SHOWN).forEach(lines::add);
            lines.add("-# " + words.of("season.next", season.number() + 1));
            parts.add(TextDisplay.of(String.join("\n", lines)));
            parts.add(ActionRow.of(SeasonsCommand.opening(words, season)));
        } else if (title.contest() instanceof Contest.OfTournament tournament) {
            parts.add(ActionRow.of(TournamentControls.standingsButton(words, tournament.id())));
        }
        return View.of(Container.of(parts).withAccentColor(GOLD));
    }
}
