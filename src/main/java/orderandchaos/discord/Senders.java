package orderandchaos.discord;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import orderandchaos.play.StorageUnavailableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One sender for each message, because edits through different tokens can land out of order. A redraw reads the newest
 * state when it starts, so all that is asked for while one is in flight comes to one more.
 */
public final class Senders {
    private static final Logger LOG = LoggerFactory.getLogger(Senders.class);

    private final String kind;
    private final LongFunction<CompletableFuture<?>> redraw;
    private final Executor workers;
    private final InFlight inFlight;

    /** Holds a message while an edit is in flight; the value is whether another is wanted. */
    private final Map<Long, Boolean> busy = new ConcurrentHashMap<>();

    public Senders(String kind, LongFunction<CompletableFuture<?>> redraw, Executor workers, InFlight inFlight) {
        this.kind = kind;
        this.redraw = redraw;
        this.workers = workers;
        this.inFlight = inFlight;
    }

    public void request(long id) {
        requestAs(id, () -> redraw.apply(id));
    }

    /** Redraws in a way of the caller's if the sender is free. Otherwise returns false, and an ordinary redraw follows. */
    public boolean requestAs(long id, Supplier<CompletableFuture<?>> edit) {
        boolean queued = busy.merge(id, false, (wanted, any) -> true);
        if (!queued) {
            run(id, edit);
        }
        return !queued;
    }

    private void run(long id, Supplier<CompletableFuture<?>> edit) {
        inFlight.begin();
        Futures.always(CompletableFuture.completedFuture(id).thenCompose(any -> edit.get()), failure -> {
            try {
                if (failure != null) {
                    log(id, Futures.cause(failure));
                }
                if (busy.compute(id, (key, wanted) -> Boolean.TRUE.equals(wanted) ? false : null) != null) {
                    workers.execute(() -> run(id, () -> redraw.apply(id)));
                }
            } finally {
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
