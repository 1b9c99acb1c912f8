package orderandchaos.store;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.learn.LivePositions;
import orderandchaos.play.learn.ReviewStore;
import orderandchaos.rules.Board;

/** Finds games to review, and the positions to keep out of reviews. */
public final class ReviewTable implements ReviewStore, LivePositions {
    private final Database database;

    public ReviewTable(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Long> latestFinishedOf(long playerId) {
        return database.first("""
                SELECT id, end_order FROM game WHERE order_id = ?1 AND end_order IS NOT NULL AND moves != ''
                UNION ALL
                SELECT id, end_order FROM game WHERE chaos_id = ?1 AND end_order IS NOT NULL AND moves != ''
                ORDER BY end_order DESC LIMIT 1
                """, row -> row.number("id"), playerId);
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
