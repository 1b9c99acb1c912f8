package orderandchaos.play.rating;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.rating.Rating;

/** Each player's ratings as Order, as Chaos and in matches, game by game. */
public record RatingTable(Database database) {
    /** A rating as a game left it. */
    public record Entry(RankingKind kind, long endOrder, Instant at, Rating rating) {}

    /** The last entry from a game that ended before that one. */
    public Optional<Entry> before(long pool, long playerId, RankingKind kind, long endOrder) {
        return database.first("""
                SELECT * FROM rating WHERE pool = ? AND player_id = ? AND side = ? AND end_order < ?
                ORDER BY end_order DESC LIMIT 1
                """, RatingTable::read, pool, playerId, kind, endOrder);
    }

    /** The latest entries of one kind, latest first. */
    public List<Entry> latest(long pool, long playerId, RankingKind kind, int limit) {
        return database.list(
                "SELECT * FROM rating WHERE pool = ? AND player_id = ? AND side = ? ORDER BY end_order DESC LIMIT ?",
                RatingTable::read,
                pool,
                playerId,
                kind,
                limit);
    }

    /** The latest entries of both sides, oldest first. */
    public List<Entry> latest(long pool, long playerId, int limit) {
        List<Entry> entries = new ArrayList<>(database.list("""
                SELECT * FROM rating WHERE pool = ?1 AND player_id = ?2 AND side = 'ORDER'
                UNION ALL SELECT * FROM rating WHERE pool = ?1 AND player_id = ?2 AND side = 'CHAOS'
                ORDER BY end_order DESC LIMIT ?3
                """, RatingTable::read, pool, playerId, limit));
        Collections.reverse(entries);
        return entries;
    }

    /** Replaces any entry from the same game. */
    public void save(long pool, long playerId, Entry entry) {
        database.update(
                "INSERT OR REPLACE INTO rating VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                pool,
                playerId,
                entry.kind(),
                entry.endOrder(),
                entry.at(),
                entry.rating().value(),
                entry.rating().deviation(),
                entry.rating().volatility());
    }

    public void delete(long pool, long playerId, RankingKind kind, long endOrder) {
        database.update(
                "DELETE FROM rating WHERE pool = ? AND player_id = ? AND side = ? AND end_order = ?",
                pool,
                playerId,
                kind,
                endOrder);
    }

    /** Deletes up to so many of a pool's entries, and returns how many that were. */
    public int deleteSome(long pool, int limit) {
        return database.update("""
                DELETE FROM rating WHERE (pool, player_id, side, end_order) IN (
                    SELECT pool, player_id, side, end_order FROM rating WHERE pool = ? LIMIT ?)
                """, pool, limit);
    }

    private static Entry read(Row row) {
        return new Entry(
                row.constant("side", RankingKind.class),
                row.number("end_order"),
                row.instant("at"),
                new Rating(row.real("value"), row.real("deviation"), row.real("volatility")));
    }
}
