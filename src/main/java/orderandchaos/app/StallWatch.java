package orderandchaos.app;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Notices that the machine was suspended or has hung, which is downtime that no connection reports yet. */
final class StallWatch {
    private static final Duration STALL = Duration.ofSeconds(15);

    private final Clock machine;
    private Instant lastAsked;

    StallWatch(Clock machine) {
        this.machine = machine;
        this.lastAsked = machine.instant();
    }

    /** To be asked about once a second. */
    boolean hasStalled() {
        Instant before = lastAsked;
        lastAsked = machine.instant();
        return lastAsked.isAfter(before.plus(STALL));
    }
}
