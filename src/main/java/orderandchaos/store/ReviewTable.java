package orderandchaos.store;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.learn.LivePositions;
import orderandchaos.rules.Board;

/** Where the games that are going on stand. */
public final class ReviewTable implements  LivePositions {
    private final Database database;

    public ReviewTable(Database database) {
        this.database = database;
    }

    @Override
    public List<Board> rated(int fewestStones) {
        // Every live game has an alarm, and a move takes four characters with its space.
        return database.list("""
                SELECT moves FROM game INDEXED BY game_alarm
                WHERE alarm IS NOT NULL AND rated AND length(moves) + 1 >= 4 * ?
                """, row -> Board.after(GameColumns.moves(row.text("moves"))), fewestStones);
    }

    @Override
    public List<Board> watchedBy(long playerId) {
        return database.list(
                "SELECT moves FROM spectator CROSS JOIN game WHERE player_id = ?1 AND " + WatchTable.LIVE_GAME
                        + " AND order_id IS NOT ?1 AND chaos_id IS NOT ?1",
                row -> Board.after(GameColumns.moves(row.text("moves"))),
                playerId);
    }
}
