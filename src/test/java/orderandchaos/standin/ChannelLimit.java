package orderandchaos.standin;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * Discord's limit of five posts in five seconds for a channel. On real time the bot is told of it in headers, and gets a
 * 429 beyond it. On a test's clock nobody can wait, so a ping counts as having waited, and one that would wait for more than
 * one window is a {@link Breach}.
 */
final class ChannelLimit {
    private static final int POSTS = 5;
    private static final Duration LENGTH = Duration.ofSeconds(5);

    /** It opens with its first post, and counts refused ones too. */
    record Window(Instant end, int posts) {
        boolean isExceeded() {
            return posts > POSTS;
        }

        boolean isFarExceeded() {
            return posts > 2 * POSTS;
        }

        double secondsLeft(Instant now) {
            return (Duration.between(now, end).toMillis() + 1) / 1000.0;
        }

        Map<String, String> headers(Instant now) {
            return Map.of(
                    "X-RateLimit-Bucket", "posts",
                    "X-RateLimit-Limit", Integer.toString(POSTS),
                    "X-RateLimit-Remaining", Integer.toString(Math.max(0, POSTS - posts)),
                    "X-RateLimit-Reset", Double.toString(end.toEpochMilli() / 1000.0),
                    "X-RateLimit-Reset-After", Double.toString(secondsLeft(now)));
        }
    }

    private final Map<Long, Window> windows = new HashMap<>();

    Window count(long channelId, Instant now) {
        windows.values().removeIf(window -> !now.isBefore(window.end()));
        return windows.merge(
                channelId, new Window(now.plus(LENGTH), 1), (open, any) -> new Window(open.end(), open.posts() + 1));
    }

    /** For when someone acts: that takes them time, though a test's clock stands still. */
    void reset() {
        windows.clear();
    }
}
