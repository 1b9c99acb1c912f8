package orderandchaos.play.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.function.Predicate;
import orderandchaos.play.Place;

/** Deadlines other than those of games, which the {@link Timekeeper} runs and stops together with its clocks. */
public interface Deadlines {
    /** Gives back time in which nobody in such places could act. Runs inside the write that stores the heartbeat. */
    void postpone(Duration by, Predicate<Place> places);

    /** Outside a transaction: acts on the deadlines that have come, except in places that are cut off. */
    void attend(Instant now, Predicate<Place> cutOff);
}
