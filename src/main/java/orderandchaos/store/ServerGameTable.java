package orderandchaos.store;

import java.util.List;
import orderandchaos.play.account.Remedy;
import orderandchaos.play.account.ServerGameStore;

/** Finds a server's games for its managers. */
public final class ServerGameTable implements ServerGameStore {
    /** A game is live while it has an alarm. */
    private static final String LIVE = """
            SELECT id FROM game INDEXED BY game_alarm
            WHERE alarm IS NOT NULL AND id BETWEEN ?2 AND ?3
              AND (server_id = ?1 OR (server_id = 0 AND NOT rated AND EXISTS (
                  SELECT 1 FROM copy WHERE game_id = game.id AND copy.server_id = ?1 AND sides != 0)))
            ORDER BY id DESC
            """;

    private static final String COUNTED = "SELECT id FROM game INDEXED BY game_counted WHERE server_id = ?1 AND "
            + ResultTable.COUNTS + " AND id BETWEEN ?2 AND ?3 ORDER BY id DESC";

    private final Database database;

    public ServerGameTable(Database database) {
        this.database = database;
    }

    @Override
    public List<Long> open(Remedy remedy, long serverId, long lowest, long highest) {
        return database.ids(remedy == Remedy.STOP ? LIVE : COUNTED, serverId, lowest, highest);
    }
}
