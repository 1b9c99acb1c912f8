package orderandchaos.play.game;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.play.Post;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** The messages that show games, as stored. A copy is outdated from a change until it is known to be drawn. */
public interface CopyStore {
    /** Adds a copy that is outdated, to be retried at that time. */
    void add(long gameId, Set<Side> sides, Post post, int lastPing, Instant retryAt);

    Optional<Copy> find(long copyId);

    /** Whether the copy is there, and has not been outdated since that version. */
    boolean isAt(long copyId, int version);

    List<Copy> of(long gameId);

    List<Copy> outdatedOf(long gameId);

    /** Outdates the game's copies, except replaced ones that have no ping left to remove. */
    void outdate(long gameId, Instant retryAt);

    /** Outdates the copies of all live games with a clock. */
    void outdateTimed(Instant retryAt);

    /** Outdated copies whose retry is due, earliest first. */
    List<Long> due(Instant now, int limit);

    void retryAt(long copyId, Instant when);

    /** Brings every pending retry forward. */
    void retryAllAt(Instant when);

    /** Has no effect if the copy has been outdated again since that version. */
    void drawn(long copyId, int version);

    /** Stores a way to reach the copy, which is then no longer lost. */
    void reach(long copyId, Post post);

    void lose(long copyId);

    void serve(long copyId, Set<Side> sides);

    void pinged(long copyId, int number, @Nullable Post ping);

    /** Deletes the copies of a forgotten player's games that serve nobody still known; they tell where the player was. */
    void deleteOf(long playerId);
}
