package orderandchaos.engine.distance;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/**
 * Chaos's answer to a four: no move lasts longer than a block. Where a second four wins anyway, the distance cannot tell
 * a block from any other move, but a player expects one, and Order may overlook the five that is left.
 */
public final class Block {
    private Block() {}

    /** The block that leaves the fewest fives; empty unless Chaos is to move and has one that makes no five itself. */
    public static Optional<Move> on(Board board) {
        if (board.mover() != Side.CHAOS) {
            return Optional.empty();
        }
        List<Move> fives = fives(board);
        return fives.stream()
                .map(five -> new Move(five.cell(), five.symbol().opposite()))
                .filter(block -> !fives.contains(block))
                .min(Comparator.comparingInt(block -> fives(board.play(block)).size()));
    }

    private static List<Move> fives(Board board) {
        return board.legalMoves().stream()
                .filter(move -> board.play(move).outcome() == Outcome.FIVE)
                .toList();
    }
}
