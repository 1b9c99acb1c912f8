package orderandchaos.play.review;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.coach.JobLimiter;
import orderandchaos.rules.Move;

/** Lines up reviews, and the slow work done with them, on a thread that no live game uses. */
public final class ReviewQueue {
    static final int JOBS_PER_USER_PER_MINUTE = 10;
    static final int LONGEST_QUEUE = 30;

    /** A review takes about 6 KB. One that has been dropped is made again, and comes out the same. */
    private static final int REVIEWS_KEPT = 500;

    /** Hears why a job is taking a while. */
    public interface Progress extends Reviewer.Progress {
        void queued(int ahead);
    }

    private final Reviewer reviewer;
    private final Executor thread;
    private final JobLimiter limiter;
    private final Cache<List<Move>, Review> kept = Caffeine.newBuilder()
            .maximumSize(REVIEWS_KEPT)
            .executor(Runnable::run)
            .build();

    public ReviewQueue(Reviewer reviewer, Executor thread, Clock clock) {
        this.reviewer = reviewer;
        this.thread = thread;
        this.limiter = new JobLimiter(
                LONGEST_QUEUE,
                Because.REVIEW_QUEUE_FULL,
                new Throttle(Refusal.Rate.REVIEWS, JOBS_PER_USER_PER_MINUTE, Duration.ofMinutes(1), clock));
    }

    /** The review, if it needs no search. Using it counts against no limit. */
    public Optional<Review> ready(List<Move> moves) {
        return Optional.ofNullable(kept.getIfPresent(moves));
    }

    /** Queues a job: reviewing the moves, unless that has been done by then, and making something of the review. */
    public <T> Result<CompletableFuture<T>> submit(
            long userId, List<Move> moves, Progress progress, Function<Review, T> finish) {
        return limiter.admit(userId, ahead -> {
            if (ahead > 0) {
                progress.queued(ahead);
            }
            return CompletableFuture.supplyAsync(() -> finish.apply(review(moves, progress)), thread);
        });
    }

    /** Searches outside the cache's lock, which would hold up readers of other reviews. */
    private Review review(List<Move> moves, Progress progress) {
        Review review = ready(moves).orElseGet(() -> reviewer.review(moves, progress));
        kept.put(moves, review);
        return review;
    }
}
