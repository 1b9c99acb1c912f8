package orderandchaos.play.game;

import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import orderandchaos.rules.Side;

/**
 * The mover's deadline.
 *
 * @param extended the sides that have had their one extension for a board that could not be redrawn
 * @param orderUsed with {@code chaosUsed}, the time that each side took before this turn; counted only in tournaments
 */
public record Timer(Instant deadline, Stage stage, Set<Side> extended, Duration orderUsed, Duration chaosUsed) {
    /** How far a turn has got. */
    public enum Stage {
        FRESH,
        /** The mover has let a minute pass. */
        IDLE,
        /** The deadline is near. */
        REMINDED
    }

    public static Timer until(Instant deadline) {
        return new Timer(deadline, Stage.FRESH, Set.of(), Duration.ZERO, Duration.ZERO);
    }

    Timer restarted(Instant newDeadline) {
        return new Timer(newDeadline, Stage.FRESH, extended, orderUsed, chaosUsed);
    }

    public Timer at(Stage next) {
        return new Timer(deadline, next, extended, orderUsed, chaosUsed);
    }

    public Timer extendedFor(Side side, Instant newDeadline) {
        Set<Side> sides = EnumSet.of(side);
        sides.addAll(extended);
        return new Timer(newDeadline, stage, sides, orderUsed, chaosUsed);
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
                stage,
                extended,
                side == Side.ORDER ? used : orderUsed,
                side == Side.CHAOS ? used : chaosUsed);
    }
}
