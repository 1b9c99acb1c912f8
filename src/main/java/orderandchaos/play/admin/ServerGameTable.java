package orderandchaos.play.admin;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import orderandchaos.db.Database;
import orderandchaos.play.rating.MatchTable;
import orderandchaos.play.result.ResultTable;

/** Finds a server's games for its managers. */
public record ServerGameTable(Database database) {
    /** The live games that a manager may end. Only live games have an alarm, so that index finds them. */
    private static final String LIVE = """
            SELECT id FROM game INDEXED BY game_alarm
            WHERE alarm IS NOT NULL AND id BETWEEN ?2 AND ?3
              AND (server_id = ?1 OR (server_id = 0 AND NOT rated AND EXISTS (
                  SELECT 1 FROM copy WHERE game_id = game.id AND copy.server_id = ?1 AND sides != 0)))
            """;

    /** The games that have a winner, and the second games that have none because their match was already decided. */
    private static final String COUNTED = """
            SELECT id FROM game %s WHERE server_id = ?1 AND id BETWEEN ?2 AND ?3 AND %s
            UNION ALL SELECT id FROM game %s WHERE server_id = ?1 AND id BETWEEN ?2 AND ?3 AND winner IS NULL AND %s
            """;

    private static final String ALL_COUNTED = COUNTED.formatted(
            "INDEXED BY game_counted", ResultTable.COUNTS, "INDEXED BY game_match_in_server", MatchTable.COUNTS);
    private static final String ONE_COUNTED =
            COUNTED.formatted("NOT INDEXED", ResultTable.COUNTS, "NOT INDEXED", MatchTable.COUNTS);

    /** The numbers of the games that the correction applies to, within these bounds, highest first. */
    public List<Long> open(Correction correction, long serverId, long lowest, long highest) {
        // One game is looked up by its number, so that a void does not walk through the server's history.
        String counted = lowest == highest ? ONE_COUNTED : ALL_COUNTED;
        long[] ids = database.manyIds(correction == Correction.STOP ? LIVE : counted, serverId, lowest, highest);
        Arrays.sort(ids);
        return new AbstractList<>() {
            @Override
            public Long get(int index) {
                return ids[ids.length - 1 - index];
            }

            @Override
            public int size() {
                return ids.length;
            }
        };
    }
}
