package orderandchaos.play.privacy;

import java.util.List;
import orderandchaos.db.Database;
import orderandchaos.play.game.GameTable;

/** The erasures that are under way. */
public record ErasureTable(Database database) {

    /** The open offers that the player has made, or is challenged by. */
    public List<Long> openOffersOf(long playerId) {
        return database.ids("SELECT id FROM offer WHERE state = 'OPEN' AND ? IN (host_id, target_id)", playerId);
    }

    public void add(long playerId) {
        database.update("INSERT OR IGNORE INTO erasure VALUES (?)", playerId);
    }

    /** The user ids of forgotten players whom a restore has brought back. */
    public List<Long> restored() {
        return database.ids("SELECT user_id AS id FROM erasure JOIN identity USING (player_id)");
    }

    /** Those none of whose boards and offers awaits a redraw. */
    public List<Long> ready() {
        return database.ids("""
                SELECT player_id AS id FROM erasure
                WHERE NOT EXISTS (SELECT 1 FROM copy INDEXED BY copy_retry CROSS JOIN game ON game.id = copy.game_id
                                  WHERE retry_at IS NOT NULL AND player_id IN (order_id, chaos_id))
                  AND NOT EXISTS (SELECT 1 FROM offer WHERE retry_at IS NOT NULL AND player_id IN (host_id, target_id))
                """);
    }

    public void remove(long playerId) {
        database.update("DELETE FROM erasure WHERE player_id = ?", playerId);
    }

    /** Outside a transaction: discards the old versions of what has been deleted. False if a reader was in the way. */
    public boolean discardOldPages() {
        return database.truncateLog();
    }

    /** Outside a transaction: deletes the boards of the player's games that serve nobody who is still known. */
    public void deleteBoardsOf(long playerId) {
        database.inSlices(gameId -> database.update("""
                DELETE FROM copy WHERE game_id = ?1 AND NOT EXISTS (
                    SELECT 1 FROM game CROSS JOIN identity ON player_id IN (order_id, chaos_id)
                    WHERE game.id = ?1 AND sides & iif(player_id = order_id, 1, 2))
                """, gameId), GameTable.ALL_OF, playerId);
    }

    /** Outside a transaction: stores all user ids and names afresh, so that the file keeps no image of deleted ones. */
    public void rewriteNames() {
        new NameTable(database, "identity").run();
        new NameTable(database, "nickname").run();
    }
}
