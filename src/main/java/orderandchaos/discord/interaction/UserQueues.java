package orderandchaos.discord.interaction;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import orderandchaos.discord.work.Futures;

/** Runs each user's interactions in the order that they came, and different users' side by side. */
final class UserQueues {
    private final Executor workers;
    private final Map<Long, CompletableFuture<?>> tails = new ConcurrentHashMap<>();

    UserQueues(Executor workers) {
        this.workers = workers;
    }

    void run(long userId, Runnable task) {
        CompletableFuture<?> tail = tails.compute(
                userId,
                (key, before) -> before == null
                        ? CompletableFuture.runAsync(task, workers)
                        : before.whenCompleteAsync((value, failure) -> task.run(), workers));
        Futures.always(tail, failure -> tails.remove(userId, tail));
    }
}
