package orderandchaos.discord.work;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The end of a chain of futures. */
public final class Futures {
    private static final Logger LOG = LoggerFactory.getLogger(Futures.class);

    private Futures() {}

    /** Runs the action once the future is done, with its failure if it had one. */
    @SuppressWarnings("FutureReturnValueIgnored") // The action's own failure is logged here.
    public static void always(CompletableFuture<?> future, Consumer<@Nullable Throwable> action) {
        future.whenComplete((value, failure) -> {
            try {
                action.accept(failure);
            } catch (RuntimeException | Error e) {
                LOG.error("A follow-up action failed", e);
            }
        });
    }

    /** A failure without the wrapping that it gets on its way down a chain. */
    public static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
