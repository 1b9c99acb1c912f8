package orderandchaos.app;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.function.LongSupplier;

/** Reads the host's clock once and then counts on by itself, so setting the host's clock does not move it. */
public final class SteadyClock implements InstantSource {
    private final Instant start;
    private final LongSupplier nanos;
    private final long nanosAtStart;

    public SteadyClock(InstantSource host, LongSupplier nanos) {
        this.start = host.instant();
        this.nanos = nanos;
        this.nanosAtStart = nanos.getAsLong();
    }

    public static Clock system() {
        return new SteadyClock(InstantSource.system(), System::nanoTime).withZone(ZoneOffset.UTC);
    }

    @Override
    public Instant instant() {
        return start.plusNanos(nanos.getAsLong() - nanosAtStart);
    }
}
