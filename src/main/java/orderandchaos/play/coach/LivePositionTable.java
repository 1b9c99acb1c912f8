package orderandchaos.play.coach;

import java.util.List;
import orderandchaos.db.Database;
import orderandchaos.play.game.GameColumns;
import orderandchaos.play.watch.WatchTable;
import orderandchaos.rules.Board;

/** Where the games that are going on stand. */
public record LivePositionTable(Database database) {

    /** The positions of the live rated games that have at least so many stones. */
    public List<Board> rated(int fewestStones) {
        // Every live game has an alarm, and a move takes four characters with its space.
        return database.list("""
                SELECT moves FROM game INDEXED BY game_alarm
                WHERE alarm IS NOT NULL AND rated AND length(moves) + 1 >= 4 * ?
                """, row -> Board.after(GameColumns.moves(row.text("moves"))), fewestStones);
    }

    /** The positions of the live games of others that the player has watched, or whose match they have. */
    public List<Board> watchedBy(long playerId) {
        return database.list(
                "SELECT moves FROM spectator CROSS JOIN game WHERE player_id = ?1 AND " + WatchTable.LIVE_GAME
                        + " AND order_id IS NOT ?1 AND chaos_id IS NOT ?1",
                row -> Board.after(GameColumns.moves(row.text("moves"))),
                playerId);
    }
}
