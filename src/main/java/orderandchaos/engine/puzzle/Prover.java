package orderandchaos.engine.puzzle;

import java.util.List;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Solution;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** The solver's answers about puzzles. They are exact or they fail, so nothing here depends on how it searches. */
record Prover(Engine engine) {
    /** Far more than any position from {@link PuzzleFinder#FEWEST_STONES} on needs. */
    private static final long NODES = 5_000_000;

    Side winner(Board board) {
        return engine.solve(board, NODES).winner().orElseThrow(() -> unproven(board));
    }

    List<Move> winningMoves(Board board) {
        Solution solution = engine.solveAllMoves(board, NODES);
        if (solution.winner().isEmpty()) {
            throw unproven(board);
        }
        return solution.winningMoves();
    }

    private static IllegalStateException unproven(Board board) {
        return new IllegalStateException(NODES + " nodes did not solve " + board);
    }
}
