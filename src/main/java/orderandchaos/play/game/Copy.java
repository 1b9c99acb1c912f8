package orderandchaos.play.game;

import java.util.Set;
import orderandchaos.play.Kept;
import orderandchaos.play.Post;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A message that shows a game. Every person's seat has exactly one copy, and two seats may share it. Its
 * version and whether it is lost are those of any {@link Kept} message.
 *
 * @param sides the seats that it serves; none once a repost has replaced it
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
    public Kept kept() {
        return new Kept(id, post, version, lost);
    }

    public boolean isReplaced() {
        return sides.isEmpty();
    }
}
