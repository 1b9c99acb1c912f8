package orderandchaos.engine.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The processor time of each of many calls. */
final class Times {
    static final String HEADING = "  total ms   mean ms median ms    p99 ms    max ms";

    private final List<Long> nanos = Collections.synchronizedList(new ArrayList<>());

    /** The calling thread's processor time, in nanoseconds. */
    static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    <T> T time(Supplier<T> call) {
        long start = now();
        T result = call.get();
        nanos.add(now() - start);
        return result;
    }

    void addAll(Times other) {
        nanos.addAll(other.nanos);
    }

    /** The columns under {@link #HEADING}. */
    @Override
    public String toString() {
        double total = nanos.stream().mapToLong(Long::longValue).sum() / 1e6;
        return String.format(
                Locale.ROOT,
                "%10.0f%10.3f%10.3f%10.1f%10.1f",
                total,
                total / nanos.size(),
                quantile(0.5),
                quantile(0.99),
                quantile(1));
    }

    /** In milliseconds. */
    double quantile(double share) {
        Collections.sort(nanos);
        return nanos.get((int) Math.ceil(share * nanos.size()) - 1) / 1e6;
    }
}
