package orderandchaos.play.game;

import java.time.Instant;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Where the rematch of a finished game stands.
 *
 * @param askedBy whose request is open
 * @param match whether that request is for a match
 * @param expires when it lapses; null also for a request that an earlier release stored
 * @param requests how many there have been
 */
public record Rematch(
        @Nullable Side askedBy, boolean match, @Nullable Instant expires, int requests, boolean started) {
    public static final Rematch UNASKED = new Rematch(null, false, null, 0, false);

    public Rematch requested(Side side, boolean forMatch, Instant until) {
        return new Rematch(side, forMatch, until, requests + 1, false);
    }

    public Rematch withdrawn() {
        return new Rematch(null, false, null, requests, started);
    }

    public Rematch accepted() {
        return new Rematch(null, false, null, requests, true);
    }

    public boolean hasLapsed(Instant now) {
        return expires != null && !now.isBefore(expires);
    }
}
