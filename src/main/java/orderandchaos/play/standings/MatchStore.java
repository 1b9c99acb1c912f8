package orderandchaos.play.standings;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Sight;
import orderandchaos.rating.Rating;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Side;

/** The results of matches between people, and every match rating that a player has had. Voided matches are left out. */
public interface MatchStore {
    /** A rated match, with the end, the sides and the place in the order of endings of its game 2. */
    record Rated(long endOrder, Instant at, long serverId, long orderId, long chaosId, MatchOutcome outcome) {
        public long playerId(Side side) {
            return side == Side.ORDER ? orderId : chaosId;
        }
    }

    /** A match rating as a match left it. */
    record Entry(long endOrder, Instant at, Rating rating) {}

    /** The rated match that this game ended, even if it has been voided. */
    Optional<Rated> endedBy(long gameId);

    /** A server's rated matches that ended after that game, in the order of their ends. */
    List<Rated> ratedAfter(long serverId, long endOrder, int limit);

    MatchRecord of(long playerId);

    /** Leaves out matches that followed a quick match, as they would identify an anonymous opponent. */
    MatchRecord headToHead(long playerId, long opponentId);

    /** The same in the matches that were public in these channels. */
    MatchRecord headToHead(long playerId, long opponentId, Sight sight);

    /** A player's matches against people that were public in these channels, other than those after a quick match. */
    MatchRecord seenIn(long playerId, Sight sight);

    /** The last entry from a match that ended before that game. */
    Optional<Entry> ratingBefore(long serverId, long playerId, long endOrder);

    /** Replaces any entry from the same match. {@link RatingStore} deletes these entries with the rest of their pool. */
    void saveRating(long serverId, long playerId, Entry entry);

    void deleteRating(long serverId, long playerId, long endOrder);
}
