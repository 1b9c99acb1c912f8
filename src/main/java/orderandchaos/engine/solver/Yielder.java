package orderandchaos.engine.solver;

import java.util.function.LongSupplier;

/**
 * Makes a search yield the processor, so that clicks go first. On a busy host each yield can cost milliseconds, so the
 * search skips enough of them to work about a third of the time.
 */
final class Yielder {
    private static final int WAIT_PER_WORK = 2;

    private final LongSupplier nanos;
    private final Runnable threadYield;
    private long nextYieldAt;

    Yielder(LongSupplier nanos, Runnable threadYield) {
        this.nanos = nanos;
        this.threadYield = threadYield;
        this.nextYieldAt = nanos.getAsLong();
    }

    /** Yields if the search has worked for at least half as long as its last yield took. */
    void giveWay() {
        long before = nanos.getAsLong();
        if (before - nextYieldAt >= 0) {
            threadYield.run();
            long after = nanos.getAsLong();
            nextYieldAt = after + (after - before) / WAIT_PER_WORK;
        }
    }
}
