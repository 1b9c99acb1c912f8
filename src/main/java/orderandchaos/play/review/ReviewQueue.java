package orderandchaos.play.review;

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
import orderandchaos.play.SearchQueue;
import orderandchaos.play.Throttle;
import orderandchaos.play.UserQueues;
import orderandchaos.play.coach.JobLimiter;
import orderandchaos.rules.Move;

/** Lines up reviews, and the drawing of their pictures, on threads that no live game uses. */
public final class ReviewQueue {
    static final int JOBS_PER_USER_PER_MINUTE = 10;

    /** Hears why a job is taking a while. */
    public interface Progress extends Reviewer.Progress {
        void queued(int ahead);
    }

    private final Reviewer reviewer;
    private final SearchQueue<List<Move>, Review> reviews;
    private final UserQueues drawing;
    private final JobLimiter limiter;

    /** Drawing has a thread of its own, so that a replay never waits for a search. */
    public ReviewQueue(Reviewer reviewer, Executor searching, Executor drawing, Clock clock) {
        this.reviewer = reviewer;
        this.reviews = new SearchQueue<>(searching);
        this.drawing = new UserQueues(drawing);
        this.limiter = new JobLimiter(
                Because.REVIEW_QUEUE_FULL,
                new Throttle(Refusal.Rate.REVIEWS, JOBS_PER_USER_PER_MINUTE, Duration.ofMinutes(1), clock));
    }

    /** The review, if it needs no search. Using it counts against no limit. */
    public Optional<Review> ready(List<Move> moves) {
        return reviews.known(moves);
    }

    /** Queues a job: reviewing the moves, unless that has been done by then, and drawing something of the review. */
    public <T> Result<CompletableFuture<T>> submit(
            long userId, List<Move> moves, Progress progress, Function<Review, T> draw) {
        return limiter.admit(userId, ahead -> {
            if (ahead > 0 && ready(moves).isEmpty()) {
                progress.queued(ahead);
            }
            return reviews.ask(userId, moves, () -> reviewer.review(moves, progress))
                    .thenApplyAsync(draw, drawing.of(userId));
        });
    }
}
