package orderandchaos.engine.distance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * A board's distance, and all the moves that keep to it: Order's quickest wins, or Chaos's longest defences.
 *
 * @param moves in the order of {@link Board#legalMoves}; none unless Order wins and the whole list is proven
 * @param nodes how much of the budget was spent
 */
public record BestMoves(Distance distance, List<Move> moves, long nodes) {
    public BestMoves {
        moves = List.copyOf(moves);
    }

    public static BestMoves on(Board board, DistanceSolver distances, long nodes) {
        SharedBudget budget = new SharedBudget(distances, nodes);
        Distance distance = distances.measure(board, nodes);
        boolean listable = distance.isExact() && distance.isWonBy(Side.ORDER);
        List<Move> moves = listable ? list(board, distance.atMost(), distances, budget) : List.of();
        return new BestMoves(distance, moves, nodes - budget.left());
    }

    /** One move fewer is enough after Order's best moves, and is not enough after Chaos's. */
    private static List<Move> list(Board board, int distance, DistanceSolver distances, SharedBudget budget) {
        List<Move> best = new ArrayList<>();
        for (Move move : board.legalMoves()) {
            Optional<Boolean> wins = distances.winsWithin(board.play(move), distance - 1, budget.left());
            if (wins.isEmpty()) {
                return List.of();
            }
            if (wins.get() == (board.mover() == Side.ORDER)) {
                best.add(move);
            }
        }
        return best;
    }
}
