package orderandchaos.store;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import orderandchaos.play.account.Remedy;
import orderandchaos.play.account.ServerGameStore;

/** Finds a server's games for its managers. */
public final class ServerGameTable implements ServerGameStore {
    /** The live games that a manager may end. Only live games have an alarm, so that index finds them. */
    private static final String LIVE = """
            SELECT id FROM game INDEXED BY game_alarm
            WHERE alarm IS NOT NULL AND id BETWEEN ?2 AND ?3
              AND (server_id = ?1 OR (server_id = 0 AND NOT rated AND EXISTS (
                  SELECT 1 FROM copy WHERE game_id = game.id AND copy.server_id = ?1 AND sides != 0)))
            """;

    private static final String COUNTED =
            " WHERE server_id = ?1 AND " + ResultTable.COUNTS + " AND id BETWEEN ?2 AND ?3";

    private final Database database;

    public ServerGameTable(Database database) {
        this.database = database;
    }

    @Override
    public List<Long> open(Remedy remedy, long serverId, long lowest, long highest) {
        // One game is looked up by its number, so that a void does not walk through the server's history.
        String counted =
                "SELECT id FROM game " + (lowest == highest ? "NOT INDEXED" : "INDEXED BY game_counted") + COUNTED;
        long[] ids = database.manyIds(remedy == Remedy.STOP ? LIVE : counted, serverId, lowest, highest);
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
