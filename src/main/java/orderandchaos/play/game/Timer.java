package orderandchaos.play.game;

import java.time.Duration;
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
 * @param orderUsed with {@code chaosUsed}, the time that each side took before this turn; counted only in tournaments
 */
public record Timer(Instant deadline, boolean reminded, Set<Side> extended, Duration orderUsed, Duration chaosUsed) {

    public static Timer until(Instant deadline) {
        return new Timer(deadline, false, Set.of(), Duration.ZERO, Duration.ZERO);
    }

    Timer restarted(Instant newDeadline) {
        return new Timer(newDeadline, false, extended, orderUsed, chaosUsed);
    }

    public Timer afterReminder() {
        return new Timer(deadline, true, extended, orderUsed, chaosUsed);
    }

    public Timer extendedFor(Side side, Instant newDeadline) {
        Set<Side> sides = EnumSet.of(side);
        sides.addAll(extended);
        return new Timer(newDeadline, reminded, sides, orderUsed, chaosUsed);
    }

    Duration usedBy(Side side) {
        return side == Side.ORDER ? orderUsed : chaosUsed;
    }

    /** Charges a side for a turn of that length. It goes by the deadline, so time that was given back costs nothing. */
    Timer charged(Side side, Duration turn, Instant now) {
        Duration left = now.isBefore(deadline) ? Duration.between(now, deadline) : Duration.ZERO;
        Duration used = usedBy(side).plus(left.compareTo(turn) < 0 ? turn.minus(left) : Duration.ZERO);
        return new Timer(
                deadline,
                reminded,
                extended,
                side == Side.ORDER ? used : orderUsed,
                side == Side.CHAOS ? used : chaosUsed);
    }

    /** When the clock next needs attention: for the reminder, or at the deadline. */
    public Instant alarm(@Nullable Pace pace) {
        return reminded || pace == null ? deadline : deadline.minus(pace.warning());
    }
}
