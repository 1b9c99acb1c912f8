package orderandchaos.play.game;

import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import orderandchaos.play.Pace;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * The mover's deadline.
 *
 * @param extended the sides that have had their one extension for a board that could not be redrawn
 */
public record Timer(Instant deadline, boolean reminded, Set<Side> extended) {
    Timer restarted(Instant newDeadline) {
        return new Timer(newDeadline, false, extended);
    }

    Timer afterReminder() {
        return new Timer(deadline, true, extended);
    }

    Timer extendedFor(Side side, Instant newDeadline) {
        Set<Side> sides = EnumSet.of(side);
        sides.addAll(extended);
        return new Timer(newDeadline, reminded, sides);
    }

    /** When the clock next needs attention: for the reminder, or at the deadline. */
    public Instant alarm(@Nullable Pace pace) {
        return reminded || pace == null ? deadline : deadline.minus(pace.warning());
    }
}
