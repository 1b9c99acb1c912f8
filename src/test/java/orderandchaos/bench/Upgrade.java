package orderandchaos.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import orderandchaos.e2e.Sql;

/** The first start on a large database of an earlier release: how long it takes, and whether any stored value changes. */
record Upgrade(Path released) {
    private static final int LIVE_GAMES = 1000;

    /**
     * The tables and columns that a start changes by design: the schema's history, the pings' numbers, the clocks, which get
     * the downtime back, and the order of the leaderboards, which {@code UpgradedStandingsTest} checks.
     */
    private static final Set<String> EXCUSED = Set.of(
            "flyway_schema_history",
            "heartbeat",
            "deadline",
            "alarm",
            "redraw_at",
            "last_ping",
            "score_count",
            "standing.score",
            "standing.value",
            "standing.deviation",
            "standing.volatility",
            "standing.one_sided");

    void run(Report report) throws IOException {
        try (Rig rig = new Rig()) {
            Files.copy(released, rig.database());
            Sql sql = new Sql(rig.database());
            addLiveGames(sql);
            report.heading("An upgrade with %,d games, %,d of them live"
                    .formatted(sql.number("SELECT count(*) FROM game"), LIVE_GAMES));
            report.figure("Size before", Files.size(rig.database()) / 1048576.0, "MiB");
            Map<String, String> before = new TreeMap<>();
            wholeTables(sql).forEach(query -> before.put(query, digest(sql, query)));

            report.figure("Time to ready, with the backup", rig.startBot().toMillis() / 1000.0, "s");
            report.figure("Resident memory, peak", rig.peakResidentMib(), "MiB");
            rig.terminate();

            report.figure("Size after", Files.size(rig.database()) / 1048576.0, "MiB");
            report.none(
                    "Tables whose rows have changed",
                    before.keySet().stream()
                            .filter(query -> !digest(sql, query).equals(before.get(query)))
                            .toList());
            report.none(
                    "Live games that have ended",
                    LIVE_GAMES - sql.number("SELECT count(*) FROM game WHERE alarm IS NOT NULL"));
            report.none("Errors in the log", rig.loggedErrors());
        }
    }

    private static void addLiveGames(Sql sql) {
        long deadline = System.currentTimeMillis() + Duration.ofHours(20).toMillis();
        sql.run("""
                INSERT INTO game (mode, order_id, chaos_id, server_id, pace, move_millis, rated, order_score, chaos_score,
                                  seed, started_at, moves, revision, deadline, alarm)
                SELECT mode, order_id, chaos_id, server_id, '1d', 86400000, rated, 0, 0, seed, started_at, 'c3X d4O', 2, %1$d, %1$d
                FROM game WHERE mode = 'CHALLENGE' LIMIT %2$d;
                INSERT INTO copy (game_id, sides, server_id, channel_id, parent_id, access, message_id, hidden, token_original, last_ping)
                SELECT id, 3, server_id, 1, 1, 'MEMBER', id, 0, 0, 5 FROM game WHERE alarm IS NOT NULL
                """.formatted(deadline, LIVE_GAMES));
    }

    /** For each table, a query that gives each row as text. */
    private static List<String> wholeTables(Sql sql) {
        return sql
                .rows(
                        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
                        row -> row.getString(1))
                .stream()
                .filter(table -> !EXCUSED.contains(table))
                .map(table ->
                        sql
                                .rows("SELECT name FROM pragma_table_info('" + table + "')", row -> row.getString(1))
                                .stream()
                                .filter(column -> !EXCUSED.contains(column) && !EXCUSED.contains(table + "." + column))
                                .collect(Collectors.joining(", ", "SELECT json_array(", ") FROM " + table)))
                .toList();
    }

    /** The number of rows, and a sum of their hashes, which does not depend on their order. */
    private static String digest(Sql sql, String query) {
        List<Integer> hashes = sql.rows(query, row -> row.getString(1).hashCode());
        return hashes.size() + " " + hashes.stream().mapToLong(hash -> hash).sum();
    }
}
