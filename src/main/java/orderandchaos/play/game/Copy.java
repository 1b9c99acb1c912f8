package orderandchaos.play.game;

import java.util.Set;
import orderandchaos.play.Post;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A message that shows a game. Every person's seat has exactly one copy, and two seats may share it.
 *
 * @param sides the seats that it serves; none once a repost has replaced it
 * @param version rises whenever the message needs redrawing
 * @param lost whether Discord refused its last edit; it then gets one try for each change, and no retries
 * @param lastPing the {@link Ping#number} of the latest ping sent beside it
 * @param ping that ping's message, while it stands
 */
public record Copy(
        long id,
        long gameId,
        Set<Side> sides,
        Post post,
        int version,
        boolean lost,
        int lastPing,
        @Nullable Post ping) {
    public boolean isReplaced() {
        return sides.isEmpty();
    }

    /** Whether it is not known to exist and be within reach. */
    public boolean isUnconfirmed() {
        return lost || !post.exists();
    }
}
