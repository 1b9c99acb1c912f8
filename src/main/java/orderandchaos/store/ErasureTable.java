package orderandchaos.store;

import java.util.List;
import orderandchaos.play.account.ErasureStore;

/** The erasures that are under way. */
public final class ErasureTable implements ErasureStore {
    private final Database database;

    public ErasureTable(Database database) {
        this.database = database;
    }

    @Override
    public List<Long> openOffersOf(long playerId) {
        return database.ids("SELECT id FROM offer WHERE state = 'OPEN' AND ? IN (host_id, target_id)", playerId);
    }

    @Override
    public void add(long playerId) {
        database.update("INSERT OR IGNORE INTO erasure VALUES (?)", playerId);
    }

    @Override
    public List<Long> restored() {
        return database.ids("SELECT user_id AS id FROM erasure JOIN identity USING (player_id)");
    }

    @Override
    public List<Long> ready() {
        return database.ids("""
                SELECT player_id AS id FROM erasure
                WHERE NOT EXISTS (SELECT 1 FROM copy INDEXED BY copy_retry CROSS JOIN game ON game.id = copy.game_id
                                  WHERE retry_at IS NOT NULL AND player_id IN (order_id, chaos_id))
                  AND NOT EXISTS (SELECT 1 FROM offer WHERE retry_at IS NOT NULL AND player_id IN (host_id, target_id))
                """);
    }

    @Override
    public void remove(long playerId) {
        database.update("DELETE FROM erasure WHERE player_id = ?", playerId);
    }

    @Override
    public boolean discardOldPages() {
        return database.truncateLog();
    }

    @Override
    public void deleteBoardsOf(long playerId) {
        database.inSlices(gameId -> database.update("""
                DELETE FROM copy WHERE game_id = ?1 AND NOT EXISTS (
                    SELECT 1 FROM game CROSS JOIN identity ON player_id IN (order_id, chaos_id)
                    WHERE game.id = ?1 AND sides & iif(player_id = order_id, 1, 2))
                """, gameId), GameTable.ALL_OF, playerId);
    }

    @Override
    public void rewriteNames() {
        new Rewrite(database, "identity").run();
        new Rewrite(database, "nickname").run();
    }
}
