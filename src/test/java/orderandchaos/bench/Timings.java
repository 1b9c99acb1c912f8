package orderandchaos.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Measured durations. */
final class Timings {
    private final List<Long> nanos = new ArrayList<>();

    synchronized void add(long durationNanos) {
        nanos.add(durationNanos);
    }

    synchronized int count() {
        return nanos.size();
    }

    /** The duration that this share of them does not exceed; NaN, which meets no target, if there are none. */
    synchronized double millisAt(double share) {
        Collections.sort(nanos);
        return nanos.isEmpty() ? Double.NaN : nanos.get((int) Math.ceil(share * nanos.size()) - 1) / 1e6;
    }
}
