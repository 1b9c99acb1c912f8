package orderandchaos.bench;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import orderandchaos.db.Database;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.e2e.Sql;
import orderandchaos.play.Offline;
import orderandchaos.play.Rebuild;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.standin.User;

/**
 * A generated database of a year's finished games, with ten for each player. Half are challenges, a fifth are quick
 * matches and the rest are against the AI. A fifth of the players share the first server, and the others are spread
 * over 160 more. The files are kept under {@code target/bench}, one for each size and schema.
 */
record Archive(int games, Shape shape) {
    /** Other ways to share out the same games. */
    enum Shape {
        SPREAD,
        /** All are rated challenges in the first server. */
        ONE_SERVER,
        /** The same, and the first player is in every one. */
        ONE_PLAYER
    }

    Archive(int games) {
        this(games, Shape.SPREAD);
    }

    private static final int DISTINCT_GAMES = 997;

    /** Game i is between player p and the n-th next in the same server, as servers repeat every 200 ids. */
    private static final String GAMES = """
            WITH RECURSIVE serial(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM serial WHERE i < :games),
            draw AS (
                SELECT i, i * 7919 % :players AS p, 1 + i / :players % 4 AS n, (i + i / :players) % 10 AS kind,
                       :now - (:games - i) * (31536000000 / :games) AS at
                FROM serial),
            pairing AS (
                SELECT *, kind < 7 AS people, kind IN (5, 6) AS quick,
                       :firstServer + (iif(p % 200 < 40, 0, p % 200) << 22) AS server
                FROM draw)
            INSERT INTO game (id, mode, order_id, chaos_id, level, server_id, pace, move_millis, rated, order_score,
                              chaos_score, seed, started_at, moves, revision, ending, winner, ended_at, end_order, pool)
            SELECT i, iif(quick, 'QUICK_MATCH', iif(people, 'CHALLENGE', 'AI')), p + 1,
                   iif(people, (p + 200 * n) % :players + 1, NULL),
                   iif(people, NULL, iif(kind = 7, 'EASY', iif(kind = 8, 'MEDIUM', 'HARD'))),
                   iif(quick, 0, server), iif(people, '15m', NULL), 900000, people, 0, 0, i, at - 600000,
                   moves, (length(moves) + 1) / 4, ending, winner, at, i, iif(quick, 'GLOBAL', iif(people, 'SERVER', 'NONE'))
            FROM pairing CROSS JOIN sample ON sample.id = i % :samples
            """;

    int players() {
        return games / 10;
    }

    /** Puts a copy in the rig, in which its users are the first players of the largest server. */
    void install(Rig rig, List<User> users) throws IOException, SQLException {
        DatabaseFile.open(rig.database()).close();
        long schema = new Sql(rig.database()).number("SELECT sum(checksum) FROM flyway_schema_history");
        Path kept = Rig.HOME.resolve("archive-%s-%d-%x.db".formatted(shape, games, schema));
        if (Files.exists(kept)) {
            Files.copy(kept, rig.database(), StandardCopyOption.REPLACE_EXISTING);
        } else {
            fill(new Sql(rig.database()), rig.channel(0).server().id());
            Path draft = Files.copy(rig.database(), rig.database().resolveSibling("draft.db"));
            Files.move(draft, kept);
        }
        new Sql(rig.database())
                .run(IntStream.range(0, users.size())
                        .mapToObj(index -> "UPDATE identity SET user_id = %d WHERE player_id = %d;"
                                .formatted(users.get(index).id(), 1 + index / 40 * 200 + index % 40))
                        .collect(Collectors.joining()));
        // Otherwise the copy would still be going to the disk while the bot commits.
        try (FileChannel file = FileChannel.open(rig.database(), StandardOpenOption.WRITE)) {
            file.force(true);
        }
    }

    private void fill(Sql sql, long firstServer) throws SQLException {
        try (Connection connection = hurried(sql);
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            addSamples(connection);
            statement.executeUpdate("""
                    WITH RECURSIVE serial(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM serial WHERE i < %d)
                    INSERT INTO player (id, public_name) SELECT i, i %% 2 FROM serial;
                    INSERT INTO identity SELECT id, 1000000000000 + id, 'player' || id FROM player;
                    """.formatted(players()));
            statement.executeUpdate(GAMES.replace(":games", Integer.toString(games))
                    .replace(":samples", Integer.toString(DISTINCT_GAMES))
                    .replace(":players", Integer.toString(players()))
                    .replace(":now", Long.toString(System.currentTimeMillis()))
                    .replace(":firstServer", Long.toString(firstServer)));
            if (shape != Shape.SPREAD) {
                statement.executeUpdate("""
                        UPDATE game SET mode = 'CHALLENGE', server_id = %d, rated = 1, pool = 'SERVER', level = NULL,
                                        pace = '15m', chaos_id = (order_id + id %% 7) %% %d + 1
                        """.formatted(firstServer, players()));
            }
            if (shape == Shape.ONE_PLAYER) {
                statement.executeUpdate("UPDATE game SET order_id = 1, chaos_id = max(2, chaos_id)");
            }
            statement.executeUpdate("""
                    INSERT INTO copy (game_id, sides, server_id, channel_id, parent_id, access, message_id, hidden,
                                      token_original, last_ping)
                    SELECT id, 3, server_id, 1, 1, 'MEMBER', id, 0, 0, 0 FROM game
                    """);
            connection.commit();
        }
        try (Database database = new Database(() -> hurried(sql))) {
            Rebuild.standings(Offline.play(database, Clock.systemUTC()));
        }
    }

    /** Whole games of random moves, for the stored games to repeat. */
    private static void addSamples(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE TEMP TABLE sample (id INTEGER PRIMARY KEY, moves, ending, winner)");
        }
        Random random = new Random(1);
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO sample VALUES (?, ?, ?, ?)")) {
            for (int id = 0; id < DISTINCT_GAMES; id++) {
                List<Move> moves = new ArrayList<>();
                Board board = Board.EMPTY;
                while (!board.outcome().isOver()) {
                    List<Move> legal = board.legalMoves();
                    moves.add(legal.get(random.nextInt(legal.size())));
                    board = Board.after(moves);
                }
                insert.setInt(1, id);
                insert.setString(2, Notation.write(moves));
                insert.setString(3, board.outcome() == Outcome.FIVE ? "FIVE" : "FULL_BOARD");
                insert.setString(4, board.outcome().winner().orElseThrow().name());
                insert.executeUpdate();
            }
        }
    }

    private static Connection hurried(Sql sql) {
        try {
            return DriverManager.getConnection("jdbc:sqlite:" + sql.file() + "?synchronous=OFF&cache_size=-1000000");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
