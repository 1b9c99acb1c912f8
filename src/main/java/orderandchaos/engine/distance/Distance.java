package orderandchaos.engine.distance;

import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/**
 * Proven bounds on the number of Order's own moves that he needs for five against the most stubborn defence.
 *
 * @param atLeast no quicker win exists; {@link #NEVER} if Chaos wins
 * @param atMost a win this quick exists; {@link #NEVER} unless Order is proven to win
 */
public record Distance(int atLeast, int atMost) {
    /** More moves than any game has. */
    public static final int NEVER = 99;

    public static final Distance CHAOS_WINS = new Distance(NEVER, NEVER);
    public static final Distance UNKNOWN = new Distance(0, NEVER);

    public Distance {
        if (atLeast < 0 || atLeast > atMost || atMost > NEVER) {
            throw new IllegalArgumentException("no distance is at least " + atLeast + " and at most " + atMost);
        }
    }

    public static Distance exactly(int moves) {
        return new Distance(moves, moves);
    }

    /** All that follows from the winner alone: Order's five comes before the board is full. */
    public static Distance wonBy(Side winner, Board board) {
        if (winner == Side.CHAOS) {
            return CHAOS_WINS;
        }
        return new Distance(0, board.outcome().isOver() ? 0 : movesLeft(board));
    }

    public Optional<Side> winner() {
        if (atMost < NEVER) {
            return Optional.of(Side.ORDER);
        }
        return atLeast == NEVER ? Optional.of(Side.CHAOS) : Optional.empty();
    }

    public boolean isWonBy(Side side) {
        return winner().equals(Optional.of(side));
    }

    /** Whether nothing is left to prove: the bounds meet, or Chaos wins. */
    public boolean isExact() {
        return atLeast == atMost;
    }

    /** This distance as counted before the move that led to it, which adds one if that was Order's. */
    public Distance before(Side mover) {
        return mover == Side.ORDER ? plus(1) : this;
    }

    Distance plus(int moves) {
        return new Distance(shift(atLeast, moves), shift(atMost, moves));
    }

    /** What both prove together. */
    public Distance and(Distance other) {
        return new Distance(Math.max(atLeast, other.atLeast), Math.min(atMost, other.atMost));
    }

    /** How many more turns Order has before the board is full. */
    static int movesLeft(Board board) {
        return (Cell.COUNT - board.stones()) / 2;
    }

    private static int shift(int bound, int moves) {
        return bound == NEVER ? NEVER : Math.max(0, bound + moves);
    }
}
