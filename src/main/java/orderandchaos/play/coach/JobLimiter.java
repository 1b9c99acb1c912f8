package orderandchaos.play.coach;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;

/** Admits slow jobs while their queue has room and their user is within the rate. */
public final class JobLimiter {
    private final int longestQueue;
    private final Refusal ifFull;
    private final Throttle throttle;
    private final AtomicInteger jobs = new AtomicInteger();

    public JobLimiter(int longestQueue, Refusal ifFull, Throttle throttle) {
        this.longestQueue = longestQueue;
        this.ifFull = ifFull;
        this.throttle = throttle;
    }

    /** {@code start} is told how many jobs are ahead. */
    public <T> Result<CompletableFuture<T>> admit(long userId, IntFunction<CompletableFuture<T>> start) {
        int ahead = jobs.getAndIncrement();
        Optional<Refusal> objection = ahead < longestQueue ? throttle.use(userId) : Optional.of(ifFull);
        if (objection.isPresent()) {
            jobs.decrementAndGet();
            return Result.refused(objection.get());
        }
        return Result.ok(start.apply(ahead).whenComplete((made, failure) -> jobs.decrementAndGet()));
    }
}
