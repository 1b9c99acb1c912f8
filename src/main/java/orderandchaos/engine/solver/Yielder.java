package orderandchaos.engine.solver;

import java.util.function.LongSupplier;

/** Lets clicks go before a search. Another program may keep a core for far longer, so the search keeps a share of the time. */
final class Yielder {
    private static final int WAIT_PER_WORK = 2;

    private final LongSupplier nanos;
    private final Runnable threadYield;
    private long worksUntil;

    Yielder(LongSupplier nanos, Runnable threadYield) {
        this.nanos = nanos;
        this.threadYield = threadYield;
        this.worksUntil = nanos.getAsLong();
    }

    /** Yields, unless the search has yet to work for half as long as it last waited. */
    void giveWay() {
        long before = nanos.getAsLong();
        if (before - worksUntil >= 0) {
            threadYield.run();
            long after = nanos.getAsLong();
            worksUntil = after + (after - before) / WAIT_PER_WORK;
        }
    }
}
