package orderandchaos.standin;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** Discord's global limit, as a sliding window of one second. */
final class RateLimit {
    private static final int REQUESTS_A_SECOND = 50;

    private final Deque<Long> admitted = new ArrayDeque<>();

    void reset() {
        admitted.clear();
    }

    boolean admits(long nowNanos) {
        admitted.removeIf(time -> nowNanos - time >= TimeUnit.SECONDS.toNanos(1));
        return admitted.size() < REQUESTS_A_SECOND && admitted.add(nowNanos);
    }
}
