package orderandchaos.e2e;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Made as an outage of Discord's requests begins, and asked as it ends: nobody may have lost by it. */
final class OutageAudit {
    private static final String POSITIONS = "SELECT id, revision FROM game WHERE ";
    private static final String MISSES = "SELECT id, misses FROM entrant";

    private final Sql sql;
    private final Map<Long, Long> positions;
    private final Map<Long, Long> misses;

    OutageAudit(Sql sql) {
        this.sql = sql;
        positions = byId(POSITIONS + "true");
        misses = byId(MISSES);
    }

    /** No move that was made meanwhile can have been shown, and no check-in can have been answered. */
    List<String> findings() {
        return Stream.concat(
                        risen(positions, POSITIONS + "ending = 'TIMEOUT'")
                                .map(id -> "Outage: game " + id + " was lost on time to a move that was never shown"),
                        risen(misses, MISSES).map(id -> "Outage: entrant " + id + " missed a check-in"))
                .toList();
    }

    private Stream<Long> risen(Map<Long, Long> before, String query) {
        return byId(query).entrySet().stream()
                .filter(now -> now.getValue() > before.getOrDefault(now.getKey(), 0L))
                .map(Map.Entry::getKey);
    }

    private Map<Long, Long> byId(String query) {
        return sql.rows(query, row -> Map.entry(row.getLong(1), row.getLong(2))).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
