package orderandchaos.play.standings;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Every rating that a player has had on each side, so that ratings can be replayed from any game on. */
public interface RatingStore {
    /** A rating as a game left it. */
    record Entry(Side side, long endOrder, Instant at, Rating rating) {}

    /** The last entry from a game that ended before that one. */
    Optional<Entry> before(long pool, long playerId, Side side, long endOrder);

    /** The latest entries of both sides, oldest first. */
    List<Entry> latest(long pool, long playerId, int limit);

    /** Replaces any entry from the same game. */
    void save(long pool, long playerId, Entry entry);

    void delete(long pool, long playerId, Side side, long endOrder);

    /** Deletes up to so many of a pool's entries, and returns how many that were. */
    int deleteSome(long pool, int limit);
}
