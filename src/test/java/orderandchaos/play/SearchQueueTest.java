package orderandchaos.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@SuppressWarnings("FutureReturnValueIgnored") // Most tests look at the searches instead.
class SearchQueueTest {
    private final Queue<Runnable> pool = new ArrayDeque<>();
    private final SearchQueue<String, String> queue = new SearchQueue<>(pool::add);
    private final List<String> searched = new ArrayList<>();

    @Test
    void peopleTakeTurnsAndNobodyHoldsTwoThreads() {
        List.of("a1", "a2", "a3").forEach(question -> ask(1, question));
        assertThat(pool).hasSize(1);
        List.of("b1", "b2").forEach(question -> ask(2, question));

        drain();

        assertThat(searched).containsExactly("a1", "b1", "a2", "b2", "a3");
    }

    @Test
    void aQuestionIsSearchedOnceInTheFirstTurnOfAnyoneWhoAsked() {
        List.of("a1", "a2", "shared").forEach(question -> ask(1, question));
        ask(2, "shared");

        drain();

        assertThat(searched).containsExactly("a1", "shared", "a2");
    }

    @Test
    void aKnownAnswerDoesNotWait() {
        ask(1, "known");
        drain();
        ask(2, "slow");

        assertThat(ask(2, "known")).isCompletedWithValue("answer to known");
    }

    @Test
    void aFailureIsNotKeptAndHoldsUpNothing() {
        CompletableFuture<String> failing = queue.ask(1, "a1", () -> {
            throw new IllegalStateException("out of nodes");
        });
        drain();
        CompletableFuture<String> again = ask(1, "a1");

        drain();

        assertThat(failing).isCompletedExceptionally();
        assertThat(again).isCompletedWithValue("answer to a1");
    }

    private CompletableFuture<String> ask(long userId, String question) {
        return queue.ask(userId, question, () -> {
            searched.add(question);
            return "answer to " + question;
        });
    }

    private void drain() {
        while (!pool.isEmpty()) {
            pool.remove().run();
        }
    }
}
