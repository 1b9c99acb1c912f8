package orderandchaos.discord.delivery;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.InFlight;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Lets each message have only one edit in flight, because edits through different tokens can land out of order. If more
 * are asked for meanwhile, one redraw follows, and it shows the state that is newest by then.
 */
public final class EditQueue {
    private static final Logger LOG = LoggerFactory.getLogger(EditQueue.class);

    private final String kind;
    private final LongFunction<CompletableFuture<?>> redraw;
    private final Executor workers;
    private final InFlight inFlight;

    /** Holds a message while an edit is in flight; the value is whether another is wanted. */
    private final Map<Long, Boolean> busy = new ConcurrentHashMap<>();

    public EditQueue(String kind, LongFunction<CompletableFuture<?>> redraw, Executor workers, InFlight inFlight) {
        this.kind = kind;
        this.redraw = redraw;
        this.workers = workers;
        this.inFlight = inFlight;
    }

    public void request(long id) {
        requestAs(id, () -> redraw.apply(id));
    }

    /** Redraws with the caller's own edit if none is in flight. Otherwise returns false, and an ordinary redraw follows. */
    public boolean requestAs(long id, Supplier<CompletableFuture<?>> edit) {
        return start(id, edit, () -> {});
    }

    /** Redraws on a worker's thread, and then calls back; at once if an edit is in flight, since a redraw follows that. */
    void requestThen(long id, Runnable done) {
        workers.execute(() -> {
            if (!start(id, () -> redraw.apply(id), done)) {
                done.run();
            }
        });
    }

    private boolean start(long id, Supplier<CompletableFuture<?>> edit, Runnable done) {
        boolean queued = busy.merge(id, false, (wanted, any) -> true);
        if (!queued) {
            run(id, edit, done);
        }
        return !queued;
    }

    private void run(long id, Supplier<CompletableFuture<?>> edit, Runnable done) {
        inFlight.begin();
        Futures.always(CompletableFuture.completedFuture(id).thenCompose(any -> edit.get()), failure -> {
            try {
                if (failure != null) {
                    log(id, Futures.cause(failure));
                }
                if (busy.compute(id, (key, wanted) -> Boolean.TRUE.equals(wanted) ? false : null) != null) {
                    workers.execute(() -> run(id, () -> redraw.apply(id), () -> {}));
                }
            } finally {
                done.run();
                inFlight.end();
            }
        });
    }

    private void log(long id, Throwable failure) {
        if (Routes.isBeyondUs(failure) || failure instanceof StorageUnavailableException) {
            LOG.warn("Sending {} {} failed: {}", kind, id, failure.getMessage());
        } else {
            LOG.error("Sending {} {} failed", kind, id, failure);
        }
    }
}
