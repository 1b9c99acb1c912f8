package orderandchaos.play.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.app.Play;
import orderandchaos.db.Database;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.e2e.TestClock;
import orderandchaos.engine.Level;
import orderandchaos.play.Offline;
import orderandchaos.play.Rebuild;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Status;
import orderandchaos.play.game.Timer;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.profile.Profiles;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The standings over a seeded jumble of games of every kind, in several servers and over several months. */
class StandingsTest {
    private static final int PLAYERS = 25;
    private static final List<String> DERIVED = List.of("tally", "rating", "standing", "score_count");
    private static final List<Move> MOVES = Notation.game("a1X a6O b1X c6O c1X e6O d1X f4O a3O c4O f2X b5X e1X");

    private final Random random = new Random(7);
    private final TestClock clock = new TestClock();
    private final Set<String> statements = ConcurrentHashMap.newKeySet();
    private final List<Player> people = new ArrayList<>();
    private final List<Long> counted = new ArrayList<>();

    private DatabaseFile file;
    private Database database;
    private PlayerTable players;
    private GameTable games;
    private Play play;
    private Standings standings;
    private Leaderboards leaderboards;

    @BeforeEach
    void open(@TempDir Path folder) {
        file = DatabaseFile.open(folder.resolve("bot.db"));
        database = new Database(() -> recording(file.connect()));
        play = Offline.play(database, clock);
        players = play.tables.players;
        games = play.tables.games;
        standings = play.standings;
        leaderboards = play.leaderboards;
        database.run(() -> IntStream.rangeClosed(1, PLAYERS)
                .forEach(user -> people.add(players.enrol(new Person(user, "player " + user, null, null), 0))));
    }

    @AfterEach
    void close() {
        database.close();
        file.close();
    }

    @Test
    void whatIsKeptGameByGameEqualsWhatIsRebuilt() {
        play(200);
        assertRebuildChangesNothing();

        for (int round = 0; round < 5; round++) {
            voidOne();
            assertRebuildChangesNothing();
        }

        database.run(() -> standings.startAfresh(1));
        assertRebuildChangesNothing();
        play(100);
        assertRebuildChangesNothing();

        Player gone = people.remove(0);
        database.run(() -> {
            standings.forget(gone.id());
            players.forget(gone.id());
        });
        assertRebuildChangesNothing();
        while (counted.size() > 270) {
            voidOne();
        }
        assertRebuildChangesNothing();
    }

    @Test
    void rebuildsFromTheGamesAlone() {
        play(100);
        List<String> kept = derived();
        database.run(() -> DERIVED.forEach(table -> database.update("DELETE FROM " + table)));
        assertThat(derived()).isEmpty();

        Rebuild.standings(play);

        assertThat(derived()).isNotEmpty().isEqualTo(kept);
    }

    @Test
    void aPlaceIsOneMoreThanTheNumberOfBetterPlayers() {
        play(200);
        for (Leaderboard board : Leaderboard.values()) {
            for (Period period : Period.values()) {
                LeaderboardPage first = leaderboards.page(1, 1, board, period, 0);
                List<Leaderboards.Placed> all = IntStream.range(0, first.pages())
                        .boxed()
                        .flatMap(page -> leaderboards.page(1, 1, board, period, page).lines().stream())
                        .toList();
                assertThat(all).as("%s %s", board, period).hasSize(first.size());
                assertThat(all).isSortedAccordingTo(Comparator.comparing(Leaderboards.Placed::place));
                for (Leaderboards.Placed line : all) {
                    long better = all.stream()
                            .filter(other -> isBetter(other.score(), line.score()))
                            .count();
                    assertThat(line.place()).isEqualTo(better + 1);
                    assertThat(leaderboards
                                    .page(line.player().userId(), 1, board, period, 0)
                                    .own())
                            .contains(line);
                }
            }
        }
    }

    @Test
    void noCommandEndingOrVoidScansOrSortsATable() {
        Profiles profiles = play.profiles;
        statements.clear();
        play(200);
        IntStream.range(0, 20).forEach(round -> voidOne());
        database.run(() -> standings.startAfresh(2));
        database.run(() -> standings.forget(people.get(5).id()));
        Stream.of(Leaderboard.values()).forEach(board -> leaderboards.page(1, 1, board, Period.ALL, 1));
        profiles.own(1, 1);
        profiles.rivalry(1, 2);
        profiles.history(1, 1);

        List<String> used = List.copyOf(statements);
        assertThat(used).anyMatch(sql -> sql.contains("score_count")).anyMatch(sql -> sql.contains("head_to_head"));
        for (String sql : used) {
            assertThat(database.write(() -> database.list("EXPLAIN QUERY PLAN " + sql, row -> row.text("detail"))))
                    .as(sql)
                    .noneMatch(step -> step.matches("SCAN (?!CONSTANT).*|.*TEMP B-TREE.*"))
                    .noneMatch(step -> step.contains("game_counted") && !sql.contains("server_id = ?"));
        }
    }

    private static boolean isBetter(LeaderboardScore one, LeaderboardScore other) {
        return one.sortKey() > other.sortKey()
                || (one.sortKey() == other.sortKey() && one.tiebreak() < other.tiebreak());
    }

    private void assertRebuildChangesNothing() {
        List<String> kept = derived();
        Rebuild.standings(play);
        assertThat(derived()).isEqualTo(kept);
    }

    private void play(int count) {
        database.run(() -> IntStream.range(0, count).forEach(number -> playOne()));
    }

    private void playOne() {
        clock.advance(Duration.of(random.nextInt(600), ChronoUnit.MINUTES));
        Collections.shuffle(people, random);
        GameKind kind = List.of(
                        GameKind.CHALLENGE,
                        GameKind.CHALLENGE,
                        GameKind.CHALLENGE,
                        GameKind.QUICK_MATCH,
                        GameKind.INVITE,
                        GameKind.AI,
                        GameKind.AI)
                .get(random.nextInt(7));
        Seat opponent = kind == GameKind.AI
                ? new Seat.Ai(List.of(Level.values()).get(random.nextInt(Level.values().length)))
                : new Seat.Human(people.get(1));
        boolean rated = (kind == GameKind.CHALLENGE || kind == GameKind.QUICK_MATCH) && random.nextInt(5) > 0;
        long serverId =
                kind == GameKind.CHALLENGE ? 1 + random.nextInt(2) : kind == GameKind.AI ? random.nextInt(3) : 0;
        Setup setup = new Setup(
                kind,
                Lineup.of(side(), new Seat.Human(people.get(0)), opponent),
                serverId,
                null,
                rated,
                null,
                Score.NONE,
                kind == GameKind.QUICK_MATCH ? RatingPool.GLOBAL : rated ? RatingPool.SERVER : RatingPool.NONE,
                null);
        Instant now = clock.instant();
        long id = games.add(setup, 0, now, new Status.Live(Grid.START, Timer.until(now), null))
                .id();
        Side winner = side();
        Status over = Status.Over.by(winner == Side.ORDER ? Ending.FIVE : Ending.RESIGNATION, winner, now);
        Game game = new Game(id, setup, 0, now, MOVES.subList(0, 9 + 2 * random.nextInt(3)), 0, false, over);
        games.save(game);
        standings.count(game);
        counted.add(id);
    }

    private Side side() {
        return random.nextBoolean() ? Side.ORDER : Side.CHAOS;
    }

    private void voidOne() {
        long id = counted.remove(random.nextInt(counted.size()));
        database.run(() -> play.referee.voidGame(games.find(id).orElseThrow()));
        play.jobs.catchUp(database, Integer.MAX_VALUE);
    }

    /** Every row, with each rating exact to the bit. */
    private List<String> derived() {
        return database.read(() -> DERIVED.stream()
                .flatMap(table -> {
                    String columns = String.join(
                            " || ' ' || ",
                            database.list(
                                    "SELECT name FROM pragma_table_info(?)",
                                    row -> "quote(" + row.text("name") + ")",
                                    table));
                    return database
                            .list("SELECT " + columns + " AS line FROM " + table, row -> table + " " + row.text("line"))
                            .stream();
                })
                .sorted()
                .toList());
    }

    private Connection recording(Connection connection) {
        return (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("prepareStatement")) {
                        statements.add((String) arguments[0]);
                    }
                    return method.invoke(connection, arguments);
                });
    }
}
