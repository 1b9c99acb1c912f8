package orderandchaos.play;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/**
 * Runs each user's tasks in the order that they came, and different users' side by side. A user's next task joins the
 * pool's queue only when their last has ended, so people take turns, and nobody holds more than one thread.
 */
public final class UserQueues {
    private final Executor pool;

    /** Each completes when the user's latest task has ended. */
    private final Map<Long, CompletableFuture<Void>> tails = new ConcurrentHashMap<>();

    public UserQueues(Executor pool) {
        this.pool = pool;
    }

    public Executor of(long userId) {
        return task -> run(userId, task);
    }

    public void run(long userId, Runnable task) {
        CompletableFuture<Void> ended = new CompletableFuture<>();
        Runnable turn = () -> {
            try {
                task.run();
            } finally {
                tails.remove(userId, ended);
                ended.complete(null);
            }
        };
        CompletableFuture<Void> before = tails.put(userId, ended);
        if (before == null) {
            pool.execute(turn);
        } else {
            var unused = before.thenRunAsync(turn, pool);
        }
    }
}
