package orderandchaos.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import orderandchaos.db.Database;

/** Lets each user do something so many times in a window that opens with their first use. */
public final class Throttle {
    private record Window(Instant closes, int uses) {}

    private final Refusal.Rate rate;
    private final int limit;
    private final Duration length;
    private final Clock clock;
    private final Cache<Long, Window> windows;

    public Throttle(Refusal.Rate rate, int limit, Duration length, Clock clock) {
        this.rate = rate;
        this.limit = limit;
        this.length = length;
        this.clock = clock;
        this.windows = Caffeine.newBuilder()
                .expireAfterWrite(length)
                .executor(Runnable::run)
                .build();
    }

    /** The refusal, if the user has no use left. */
    public Optional<Refusal> objectionTo(long userId) {
        Window window = windows.getIfPresent(userId);
        return window != null && window.uses() >= limit && clock.instant().isBefore(window.closes())
                ? Optional.of(new Refusal.TooOften(rate, window.closes()))
                : Optional.empty();
    }

    public void count(long userId) {
        Instant now = clock.instant();
        windows.asMap()
                .merge(
                        userId,
                        new Window(now.plus(length), 1),
                        (open, fresh) ->
                                now.isBefore(open.closes()) ? new Window(open.closes(), open.uses() + 1) : fresh);
    }

    /** Counts one use, or refuses it. */
    public Optional<Refusal> use(long userId) {
        Optional<Refusal> objection = objectionTo(userId);
        if (objection.isEmpty()) {
            count(userId);
        }
        return objection;
    }

    /** The same from inside a write. The use counts only if that write is committed. */
    public Optional<Refusal> useIn(Database write, long userId) {
        Optional<Refusal> objection = objectionTo(userId);
        if (objection.isEmpty()) {
            write.afterCommit(() -> count(userId));
        }
        return objection;
    }
}
