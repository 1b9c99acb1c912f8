package orderandchaos.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import orderandchaos.engine.book.Book.Entry;
import orderandchaos.play.standings.RatingStore;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Each player's ratings, game by game. */
public final class RatingTable implements RatingStore {
    private final Database database;

    public RatingTable(Database database) {
        this.database = database;
    }

    static Rating rating(Row row) {
        return new Rating(row.real("value"), row.real("deviation"), row.real("volatility"));
    }

    @Override
    public Optional<Entry> before(long pool, long playerId, Side side, long endOrder) {
        return database.first("""
                SELECT * FROM rating WHERE pool = ? AND player_id = ? AND side = ? AND end_order < ?
                ORDER BY end_order DESC LIMIT 1
                """, RatingTable::read, pool, playerId, side, endOrder);
    }

    @Override
    public List<Entry> latest(long pool, long playerId, int limit) {
        List<Entry> entries = new ArrayList<>(database.list("""
                SELECT * FROM rating WHERE pool = ?1 AND player_id = ?2 AND side = 'ORDER'
                UNION ALL SELECT * FROM rating WHERE pool = ?1 AND player_id = ?2 AND side = 'CHAOS'
                ORDER BY end_order DESC LIMIT ?3
                """, RatingTable::read, pool, playerId, limit));
        Collections.reverse(entries);
        return entries;
    }

    @Override
    public void save(long pool, long playerId, Entry entry) {
        database.update(
                "INSERT OR REPLACE INTO rating VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                pool,
                playerId,
                entry.side(),
                entry.endOrder(),
                entry.at(),
                entry.rating().value(),
                entry.rating().deviation(),
                entry.rating().volatility());
    }

    @Override
    public void delete(long pool, long playerId, Side side, long endOrder) {
        database.update(
                "DELETE FROM rating WHERE pool = ? AND player_id = ? AND side = ? AND end_order = ?",
                pool,
                playerId,
                side,
                endOrder);
    }

    @Override
    public int deleteSome(long pool, int limit) {
        return database.update("""
                DELETE FROM rating WHERE (pool, player_id, side, end_order) IN (
                    SELECT pool, player_id, side, end_order FROM rating WHERE pool = ? LIMIT ?)
                """, pool, limit);
    }

    private static Entry read(Row row) {
        return new Entry(row.constant("side", Side.class), row.number("end_order"), row.instant("at"), rating(row));
    }
}
