package orderandchaos.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Shares threads between people who need searches. They take turns, and the latest answers are kept, so that a question
 * which has been answered neither waits nor is searched again.
 *
 * @param <Q> the questions; equal ones must have the same answer
 */
public final class SearchQueue<Q, A> {
    /** The largest answers, which are reviews, take about 6 KB each. */
    private static final int ANSWERS_KEPT = 500;

    private record Asked<T>(long userId, T question) {}

    private final UserQueues turns;
    private final Map<Asked<Q>, CompletableFuture<A>> waiting = new ConcurrentHashMap<>();
    private final Cache<Q, A> answers = Caffeine.newBuilder()
            .maximumSize(ANSWERS_KEPT)
            .executor(Runnable::run)
            .build();

    public SearchQueue(Executor threads) {
        turns = new UserQueues(threads);
    }

    public Optional<A> known(Q question) {
        return Optional.ofNullable(answers.getIfPresent(question));
    }

    /** The answer if it takes no new search: it is known, or this user is already waiting for it. */
    public Optional<CompletableFuture<A>> expected(long userId, Q question) {
        return Optional.ofNullable(waiting.get(new Asked<>(userId, question)))
                .or(() -> known(question).map(CompletableFuture::completedFuture));
    }

    /** Answers at once if that is possible, and otherwise in the user's turn. */
    public CompletableFuture<A> ask(long userId, Q question, Supplier<A> search) {
        return expected(userId, question).orElseGet(() -> {
            Asked<Q> asked = new Asked<>(userId, question);
            CompletableFuture<A> found = CompletableFuture.supplyAsync(() -> answer(question, search), turnsOf(userId));
            waiting.put(asked, found);
            return found.whenComplete((answer, failure) -> waiting.remove(asked, found));
        });
    }

    /** Where to call {@link #answer}, for a caller that wraps the search in work of its own. */
    public Executor turnsOf(long userId) {
        return turns.of(userId);
    }

    /** Searches on this thread, unless the answer has come meanwhile. The cache is not locked for that long. */
    public A answer(Q question, Supplier<A> search) {
        A answer = known(question).orElseGet(search);
        answers.put(question, answer);
        return answer;
    }
}
