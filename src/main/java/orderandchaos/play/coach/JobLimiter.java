package orderandchaos.play.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;

/** Admits slow jobs while their queue has room, and their user is within both their share of it and the rate. */
public final class JobLimiter {
    public static final int LONGEST_QUEUE = 30;
    public static final int JOBS_PER_USER = 3;

    private final Refusal ifFull;
    private final Throttle throttle;

    /** The user of each job that waits or runs. */
    private final List<Long> jobs = new ArrayList<>();

    public JobLimiter(Refusal ifFull, Throttle throttle) {
        this.ifFull = ifFull;
        this.throttle = throttle;
    }

    /** {@code start} is told how many other jobs there are. */
    public <T> Result<CompletableFuture<T>> admit(long userId, IntFunction<CompletableFuture<T>> start) {
        return enter(userId).map(others -> start.apply(others).whenComplete((made, failure) -> leave(userId)));
    }

    private synchronized Result<Integer> enter(long userId) {
        return Result.ok(jobs.size())
                .require(others -> Collections.frequency(jobs, userId) < JOBS_PER_USER, Because.STILL_SEARCHING)
                .require(others -> others < LONGEST_QUEUE, ifFull)
                .unless(others -> throttle.use(userId))
                .map(others -> {
                    jobs.add(userId);
                    return others;
                });
    }

    private synchronized void leave(Long userId) {
        jobs.remove(userId);
    }
}
