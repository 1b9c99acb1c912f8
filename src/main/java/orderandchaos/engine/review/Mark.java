package orderandchaos.engine.review;

import java.util.Optional;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/**
 * The mark for a move, from what it did to the winner and the distance.
 *
 * @param moves how many of Order's moves were lost, for {@code SLOWER} and {@code GAVE_UP_DEFENCE}; otherwise 0
 * @param exact false for {@code UNKNOWN}, and where {@code moves} is only the least that was lost
 */
public record Mark(Kind kind, int moves, boolean exact) {
    public enum Kind {
        /** Order's quickest win, Chaos's longest defence, or a move that keeps Chaos's win. */
        BEST,
        /** Chaos blocked a four, as he had to. */
        FORCED,
        /** No move was better or worse: Order had lost, no five was left to stop, or the five could not be stopped. */
        NO_DIFFERENCE,
        /** Order needs more moves than he did. */
        SLOWER,
        /** Chaos loses sooner than he had to. */
        GAVE_UP_DEFENCE,
        THREW_THE_WIN,
        /** The bounds prove neither that the move was best nor that it was not. */
        UNKNOWN
    }

    /** Whether a better move is proven to exist. */
    public boolean isFault() {
        return kind == Kind.SLOWER || kind == Kind.GAVE_UP_DEFENCE || kind == Kind.THREW_THE_WIN;
    }

    static Mark of(Step step) {
        if (step.isMistake()) {
            return plain(Kind.THREW_THE_WIN);
        }
        Board board = step.before().board();
        if (step.mover() == Side.CHAOS && Threat.block(board).equals(Optional.of(step.move()))) {
            return plain(Kind.FORCED);
        }
        Distance best = step.before().distance();
        Distance played = step.after().distance().before(step.mover());
        if (step.mover() == Side.ORDER) {
            return best.isWonBy(Side.CHAOS) ? plain(Kind.NO_DIFFERENCE) : losing(Kind.SLOWER, played, best);
        }
        if (board.outcome() == Outcome.BLOCKED || (best.atMost() <= 1 && played.atLeast() == best.atMost())) {
            return plain(Kind.NO_DIFFERENCE);
        }
        return played.isWonBy(Side.CHAOS) ? plain(Kind.BEST) : losing(Kind.GAVE_UP_DEFENCE, best, played);
    }

    /** The loss is the difference between two distances, of which the first cannot be the smaller. */
    private static Mark losing(Kind kind, Distance longer, Distance shorter) {
        if (longer.atMost() <= shorter.atLeast()) {
            return plain(Kind.BEST);
        }
        int lost = longer.atLeast() - shorter.atMost();
        return lost > 0
                ? new Mark(kind, lost, longer.isExact() && shorter.isExact())
                : new Mark(Kind.UNKNOWN, 0, false);
    }

    private static Mark plain(Kind kind) {
        return new Mark(kind, 0, true);
    }
}
