package orderandchaos.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import orderandchaos.e2e.TestClock;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.coach.JobLimiter;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

class ReviewQueueTest {
    private static final List<Move> MOVES = Notation.game("c3X d3X");

    private final TestClock clock = new TestClock();
    private final Queue<Runnable> thread = new ArrayDeque<>();
    private final ReviewQueue queue =
            new ReviewQueue(new Reviewer(new Engine(EngineSettings.DEFAULT)), thread::add, Runnable::run, clock);
    private final List<Integer> waits = new ArrayList<>();
    private final ReviewQueue.Progress progress = new ReviewQueue.Progress() {
        @Override
        public void queued(int ahead) {
            waits.add(ahead);
        }

        @Override
        public void settled(int positions, int of) {}
    };

    @Test
    void thoseWhoHaveToWaitAreToldSoAndShareOneSearch() {
        CompletableFuture<Review> first = job(submit(1));
        CompletableFuture<Review> second = job(submit(2));
        assertThat(waits).containsExactly(1);
        assertThat(queue.ready(MOVES)).isEmpty();

        drain();

        assertThat(second.join()).isSameAs(first.join());
        assertThat(queue.ready(MOVES)).containsSame(first.join());
    }

    @Test
    void oneUsersLimitLeavesOthersAloneAndPasses() {
        for (int job = 0; job < ReviewQueue.JOBS_PER_USER_PER_MINUTE; job++) {
            assertThat(submit(1)).isInstanceOf(Result.Ok.class);
            drain();
        }

        assertThat(submit(1))
                .isEqualTo(Result.refused(new Refusal.TooOften(
                        Refusal.Rate.REVIEWS, clock.instant().plusSeconds(60))));
        assertThat(submit(2)).isInstanceOf(Result.Ok.class);
        clock.advance(Duration.ofMinutes(1));
        assertThat(submit(1)).isInstanceOf(Result.Ok.class);
    }

    @Test
    void aFullQueueRefusesUntilItHasRoom() {
        for (int user = 0; user < JobLimiter.LONGEST_QUEUE; user++) {
            assertThat(submit(user)).isInstanceOf(Result.Ok.class);
        }

        assertThat(submit(99)).isEqualTo(Result.refused(Because.REVIEW_QUEUE_FULL));
        thread.remove().run();
        assertThat(submit(99)).isInstanceOf(Result.Ok.class);
    }

    @Test
    void aReplayDoesNotWaitForASearch() {
        submit(1);
        drain();
        queue.submit(2, Notation.game("a1X"), progress, review -> review);

        assertThat(job(submit(1))).isCompleted();
        assertThat(waits).isEmpty();
    }

    @Test
    void aFailedJobGivesUpItsPlace() {
        CompletableFuture<Review> failing = job(queue.submit(1, MOVES, progress, review -> {
            throw new IllegalStateException("no picture");
        }));
        drain();

        assertThat(failing).isCompletedExceptionally();
        assertThat(submit(1)).isInstanceOf(Result.Ok.class);
        assertThat(waits).isEmpty();
    }

    private Result<CompletableFuture<Review>> submit(long userId) {
        return queue.submit(userId, MOVES, progress, review -> review);
    }

    private static CompletableFuture<Review> job(Result<CompletableFuture<Review>> result) {
        return ((Result.Ok<CompletableFuture<Review>>) result).value();
    }

    private void drain() {
        while (!thread.isEmpty()) {
            thread.remove().run();
        }
    }
}
