package orderandchaos.engine.review;

import java.util.Optional;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.Solution;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/** A move for whoever is to play, and how much is proven about it. */
public record Hint(Advice advice, Claim claim) {
    private static final long NODES = 100_000;
    private static final long NODES_FOR_A_QUICKER_WIN = 2_000;

    public enum Claim {
        /** The move wins against every defence. */
        WINS,
        /** Every move loses against best play. This one is the computer player's choice. */
        LOST,
        /** Nothing is proven. The move is the computer player's choice. */
        UNKNOWN
    }

    /** The hint for a game that is not over. */
    public static Hint on(Board board, Engine engine) {
        return on(board, engine, NODES);
    }

    static Hint on(Board board, Engine engine, long nodes) {
        Optional<Move> finisher = Advice.finisher(board);
        if (finisher.isPresent()) {
            return new Hint(Advice.of(board, finisher.get()), Claim.WINS);
        }
        // The computer player prefers quick wins, which are easier to follow than the solver's first.
        Move choice = engine.choose(board, Level.PERFECT, 0);
        Solution afterChoice = engine.solve(board.play(choice), Math.min(nodes, NODES_FOR_A_QUICKER_WIN));
        if (afterChoice.winner().equals(Optional.of(board.mover()))) {
            return new Hint(Advice.of(board, choice), Claim.WINS);
        }
        Solution solution = engine.solve(board, nodes);
        Claim otherwise = solution.winner().isPresent() ? Claim.LOST : Claim.UNKNOWN;
        return solution.winningMove()
                .map(win -> new Hint(Advice.of(board, win), Claim.WINS))
                .orElseGet(() -> new Hint(Advice.of(board, choice), otherwise));
    }
}
