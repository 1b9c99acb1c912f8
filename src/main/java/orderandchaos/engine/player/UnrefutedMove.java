package orderandchaos.engine.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Finds a win that is too costly to prove, by refuting the other moves in rounds of ever more nodes. If one move is
 * left, it wins or nothing does.
 */
final class UnrefutedMove {
    private static final long FIRST_NODES_PER_MOVE = 500;
    private static final int GROWTH = 3;

    private UnrefutedMove() {}

    /** A proven win, or else the best-ranked move that is left. */
    static SolvingPlayer.Choice choose(Solver solver, Board board, long nodes) {
        long end = solver.nodes() + nodes;
        List<Move> left = new ArrayList<>(solver.ranked(board));
        for (long each = FIRST_NODES_PER_MOVE; each < GROWTH * nodes; each *= GROWTH) {
            for (Move move : List.copyOf(left)) {
                Optional<Side> winner = solver.solveAfter(
                                board, move, left.size() == 1 ? 0 : Math.min(each, end - solver.nodes()))
                        .map(Proof::winner);
                if (winner.isPresent()) {
                    if (winner.get() == board.mover() || left.size() == 1) {
                        return new SolvingPlayer.Choice(move, winner);
                    }
                    left.remove(move);
                }
            }
        }
        return new SolvingPlayer.Choice(left.get(0), Optional.empty());
    }
}
