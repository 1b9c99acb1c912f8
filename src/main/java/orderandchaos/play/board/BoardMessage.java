package orderandchaos.play.board;

import java.util.Set;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.TrackedMessage;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A message that shows a game. Every person's seat has exactly one message, and two seats may share it. Its
 * version and whether it is lost are those of any {@link TrackedMessage}.
 *
 * @param sides the seats that it serves; none once a repost has replaced it
 * @param lastPing the {@link Ping#number} of the latest ping sent beside it
 * @param pingBatch while that ping is being posted, the first of the boards that share the post; otherwise 0
 * @param ping that ping's message, while it stands. It may hold other boards' pings too.
 */
public record BoardMessage(
        long id,
        long gameId,
        Set<Side> sides,
        MessageRef ref,
        int version,
        boolean lost,
        int lastPing,
        long pingBatch,
        @Nullable MessageRef ping) {
    public TrackedMessage tracked() {
        return new TrackedMessage(id, ref, version, lost);
    }

    public boolean isReplaced() {
        return sides.isEmpty();
    }
}
