package orderandchaos.play.game;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.play.KeptStore;
import orderandchaos.play.Post;
import orderandchaos.play.Venue;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** The messages that show games, as stored. */
public interface CopyStore extends KeptStore {
    /** Adds a copy that is outdated, to be retried at that time. */
    void add(long gameId, Set<Side> sides, Post post, int lastPing, Instant retryAt);

    Optional<Copy> find(long copyId);

    List<Copy> of(long gameId);

    List<Copy> outdatedOf(long gameId);

    /** The outdated copies, apart from those that wait only for their ping. */
    List<Copy> behindOf(long gameId);

    /** Notes that the board of this version has landed, though its ping has yet to. */
    void shown(long copyId, int version);

    /** Outdates the game's copies, except replaced ones that have no ping left to remove. */
    void outdate(long gameId, Instant retryAt);

    /** Outdates the copies of all live games with a clock. */
    void outdateTimed(Instant retryAt);

    @Override
    List<Long> due(Instant now, int limit);

    @Override
    void retryAt(long copyId, Instant when);

    /** Brings every pending retry forward. */
    void retryAllAt(Instant when);

    @Override
    void drawn(long copyId, int version);

    @Override
    void reach(long copyId, Post post);

    @Override
    void lose(long copyId);

    /** A copy that is left with no seat takes the place of those that were retired in its channel before. */
    void serve(long copyId, Set<Side> sides);

    void pinged(long copyId, int number, @Nullable Post ping);

    /** The channels in which the game is or was public. */
    List<Venue> venuesOf(long gameId);
}
