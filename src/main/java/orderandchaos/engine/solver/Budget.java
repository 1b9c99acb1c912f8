package orderandchaos.engine.solver;

import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;

/** Counts a search's nodes, and stops it when they or its time run out. An interrupt cancels it. */
final class Budget {
    private static final int NODES_PER_CLOCK_CHECK = 256;

    /** About 80 microseconds. A click passes through several threads, and on a quiet host waits up to this long for each. */
    private static final int NODES_PER_YIELD = 16;

    /** Unwinds the search. What it had proven by then stays valid. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Exhausted() {
            super(null, null, false, false);
        }
    }

    private final Yielder yielder = new Yielder(System::nanoTime, Thread::yield);

    private long spent;
    private long limit;
    private LongSupplier clock = System::nanoTime;
    private long started;
    private long nanos = Long.MAX_VALUE;

    long spent() {
        return spent;
    }

    /** Allows this many more nodes, in place of what was left. */
    void allow(long nodes) {
        limit = spent + Math.min(nodes, Long.MAX_VALUE - spent);
    }

    void stopAfter(long nanos, LongSupplier clock) {
        this.clock = clock;
        this.started = clock.getAsLong();
        this.nanos = nanos;
    }

    void spend() {
        if (spent >= limit || (spent % NODES_PER_CLOCK_CHECK == 0 && clock.getAsLong() - started > nanos)) {
            throw new Exhausted();
        }
        if (++spent % NODES_PER_YIELD == 0) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the search was interrupted");
            }
            yielder.giveWay();
        }
    }
}
