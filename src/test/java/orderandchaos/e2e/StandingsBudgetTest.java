package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import orderandchaos.app.Play;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.play.Offline;
import orderandchaos.play.Pace;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Setup;
import orderandchaos.play.ladder.Climber;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.result.WinLoss;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import orderandchaos.standin.View;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The standings of a full club, and of a player who has done everything, each fit a phone's screen. */
class StandingsBudgetTest extends WithResults {
    private static final List<String> NAMES = List.of(
            "Maximiliane",
            "dragon_slayer",
            "Jean-Baptiste",
            "kim",
            "Aleksandra",
            "xX_Owl_Xx",
            "João Pedro",
            "noor",
            "Sven",
            "thequietone",
            "Mei Ling",
            "Oluwaseun");

    private final Channel news = club.channel("news");
    private String language;

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void everyMessageFits(String locale) {
        language = locale;
        List.of(ann, bob, cat).forEach(user -> user.locale(locale));
        offline(this::fillTheClub);
        playInPublic();
        addHonours();
        pass(Duration.ofSeconds(2));

        for (Leaderboard board : Leaderboard.values()) {
            if (board.isInMenu()
                    && board.counterpart().filter(Leaderboard::isGlobal).isPresent()) {
                fits(board.name(), leaderboard(ann, "board", board.name().toLowerCase(Locale.ROOT)));
            }
        }
        fits("global", leaderboard(ann, "board", "global"));
        Message stats = bob.in(general).command("stats", "player", ann).message();
        assertThat(stats.files()).hasSize(1);
        assertThat(stats.text().lines()).as("each kind of line").hasSize(16);
        fits("stats", stats);
        fits("details", bob.clickId(stats, stats.buttons().get(0).id()).message());
        fits("history", ann.in(general).command("history").message());
        fits("ladder", ann.in(general).command("ladder").message());
        fits("ladder-new", cat.in(general).command("ladder").message());
        fits("seasons", ann.in(general).command("seasons").message());
        assertThat(news.messages()).hasSize(4);
        IntStream.range(0, 4)
                .forEach(index -> fits("post" + index, news.messages().get(index)));
    }

    /** Stored games have no board, and so give no head-to-head score in a channel. */
    private void playInPublic() {
        game(ann, bob, general);
        String[] moves = ORDER_WINS.split(" ", -1);
        for (int made = 0; made < moves.length; made++) {
            (made % 2 == 0 ? ann : bob)
                    .in(general)
                    .command("move", "cell", moves[made].substring(0, 2), "symbol", moves[made].substring(2));
            settle();
        }
    }

    private void fits(String name, View message) {
        Budgets.assertFits(name + "-" + language, message);
    }

    private void fillTheClub(Database database) {
        Play play = Offline.play(
                database, PlaySettings.DEFAULT, new Engine(new EngineSettings(1)), search -> {}, clock, new Random(1));
        Player player = enrol(play, ann);
        Player rival = enrol(play, bob);
        for (int game = 0; game < 12; game++) {
            Lineup lineup = game % 2 == 0 ? Lineup.between(player, rival) : Lineup.between(rival, player);
            String moves = game % 3 == 0 ? CHAOS_WINS : ORDER_WINS;
            store(database, Setup.challenge(lineup, club.id(), Pace.ONE_DAY, true, Side.ORDER), moves, false);
            store(database, Setup.quickMatch(lineup, Pace.ONE_DAY), moves, false);
        }
        for (Level level : Level.values()) {
            store(database, Setup.againstAi(player, Side.ORDER, level, club.id()), ORDER_WINS, false);
        }
        Climber climber = new Climber(play, player, club.id());
        IntStream.rangeClosed(1, 5).forEach(climber::pass);
        climber.draw(6);
        play.tables.leaderboardLines.save(key(RankingKind.MATCH), player.id(), rated(1662, false));
        for (int number = 0; number < NAMES.size(); number++) {
            long id = play.tables
                    .players
                    .enrol(new Person(1 + number, NAMES.get(number), null, null), 0)
                    .id();
            var lines = play.tables.leaderboardLines;
            lines.save(
                    key(RankingKind.WINS), id, new LeaderboardScore.Wins(new WinLoss(140 - 9 * number, 31 + number)));
            lines.save(key(RankingKind.OVERALL), id, rated(1900 - 57 * number, number % 2 == 1));
            lines.save(
                    key(RankingKind.AI),
                    id,
                    new LeaderboardScore.BestAiWins(Level.PERFECT, 10 + number, Level.MEDIUM, id, false));
            lines.save(key(RankingKind.RUNGS), id, new LeaderboardScore.HighestRung(12 - number / 2, 40 + number));
            play.tables.clubLines.add(key(RankingKind.PUZZLES), id, 200 - number, 0, 0);
        }
    }

    /** Seasons that all have won, a puzzle that all have solved, and each kind of post. */
    private void addHonours() {
        String today = clock.instant().toString().substring(0, 10);
        new Sql(database()).run("""
                UPDATE player SET public_name = 1;
                UPDATE game SET match_outcome = 'DRAW' WHERE id = (SELECT max(id) FROM game);
                WITH each(n) AS (VALUES (1), (2), (3), (4), (5), (6), (7))
                INSERT INTO season SELECT :club, n, n - 1, n, 'MONTH', 1901232000000 FROM each;
                INSERT INTO title SELECT number, :club, number, NULL, NULL, 0 FROM season;
                INSERT INTO champion SELECT title.id, player.id FROM title, player WHERE title.id = 7 OR player.id = 1;
                INSERT INTO club_line SELECT :club, 'MATCH_POINTS', period, id, id, id % 2, 11
                FROM player, (SELECT 6 AS period UNION SELECT 7);
                INSERT INTO puzzle_visit SELECT id, date(':today', '-1 day'), :club FROM player;
                INSERT INTO puzzle_attempt (player_id, day, puzzle, grade, stage, misses)
                SELECT id, date(':today', '-1 day'), '', 'EASY', 'SOLVED', 1 - id % 2 FROM player;
                INSERT INTO home VALUES (:club, :news, ':language', 0);
                WITH post(kind, subject) AS (
                    VALUES ('RESULT', 7), ('WELCOME', 0), ('LADDER_PASS', (SELECT max(id) FROM game WHERE rung = 5)))
                INSERT INTO bulletin (kind, subject, expires, retry_at, server_id, channel_id, parent_id, access, message_id,
                                      hidden, token_original, language)
                SELECT kind, subject, 9e12, 0, :club, :news, :news, 'MEMBER', 0, 0, 0, ':language' FROM post;
                """.replace(":club", Long.toString(club.id()))
                .replace(":news", Long.toString(news.id()))
                .replace(":today", today)
                .replace(":language", language));
        pass(Duration.ofSeconds(1));
    }

    private LeaderboardKey key(RankingKind kind) {
        return LeaderboardKey.of(club.id(), kind);
    }

    private static LeaderboardScore rated(int rating, boolean placing) {
        return new LeaderboardScore.Rated(new Rating(rating, 80, 0.06), placing);
    }

    private static Player enrol(Play play, User user) {
        return play.tables.players.enrol(new Person(user.id(), user.name(), null, null), 0);
    }
}
