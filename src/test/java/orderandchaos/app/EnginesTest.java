package orderandchaos.app;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.rules.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnginesTest {
    @Test
    void theAiMovesWhileReviewsQueueForTheCoach() {
        Engines engines = Engines.sharing(new EngineSettings(2));
        AtomicInteger running = new AtomicInteger();
        CompletableFuture<Void> finish = new CompletableFuture<>();
        Runnable review = () -> engines.coach().withDistanceSolver(gauge -> {
            running.incrementAndGet();
            return finish.join();
        });
        List<Thread> reviews =
                Stream.generate(() -> new Thread(review)).limit(16).toList();
        try {
            reviews.forEach(Thread::start);
            await().until(() -> reviews.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING));
            assertThat(running).as("the coach is full").hasValueLessThan(reviews.size());

            assertThat(CompletableFuture.supplyAsync(() -> engines.opponent().choose(Board.EMPTY, Level.PERFECT, 1)))
                    .succeedsWithin(Duration.ofSeconds(30));
        } finally {
            finish.complete(null);
        }
    }

    @ParameterizedTest
    @CsvSource({"64, 32", "5, 2", "1, 1"})
    void eachGetsHalfOfTheTable(int tableMib, int eachMib) {
        Engines engines = Engines.sharing(new EngineSettings(tableMib));

        assertThat(List.of(engines.opponent(), engines.coach()))
                .allSatisfy(engine -> assertThat(engine)
                        .usingRecursiveComparison()
                        .ignoringFieldsOfTypes(Semaphore.class)
                        .isEqualTo(new Engine(new EngineSettings(eachMib))));
    }
}
