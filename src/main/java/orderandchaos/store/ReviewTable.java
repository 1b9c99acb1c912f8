package orderandchaos.store;

import java.util.Optional;
import orderandchaos.play.learn.ReviewStore;

/** Finds games to review. */
public final class ReviewTable implements ReviewStore {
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
}
