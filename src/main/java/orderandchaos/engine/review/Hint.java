package orderandchaos.engine.review;

import java.util.Optional;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Solution;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.player.Perfect;
import orderandchaos.rules.Board;
import orderandchaos.rules.Side;

/**
 * A move for whoever is to play, and how much is proven about it.
 *
 * @param distance how soon Order wins if the move is played, counting it if it is his
 */
public record Hint(Advice advice, Claim claim, Distance distance) {
    /** For the winner, where the perfect level leaves it open as Chaos; as Order it has already searched further. */
    private static final long NODES = 50_000;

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
        Optional<Advice> finisher = Advice.finisher(board).map(move -> Advice.of(board, move));
        if (finisher.isPresent()) {
            int moves = finisher.get().reason() instanceof Reason.Five ? 1 : 2;
            return new Hint(finisher.get(), Claim.WINS, Distance.exactly(moves));
        }
        Perfect.Choice choice = engine.choosePerfectly(board, 0);
        Advice advice = Advice.of(board, choice.move());
        if (choice.winner().isPresent()) {
            return new Hint(advice, choice.winner().get() == board.mover() ? Claim.WINS : Claim.LOST, choice.worth());
        }
        Solution solution = engine.solve(board, board.mover() == Side.CHAOS ? nodes : 0);
        if (solution.winner().isEmpty()) {
            return new Hint(advice, Claim.UNKNOWN, choice.worth());
        }
        Distance proven = Distance.wonBy(solution.winner().get(), board);
        return solution.winningMove()
                .map(win -> new Hint(Advice.of(board, win), Claim.WINS, proven))
                .orElseGet(() -> new Hint(advice, Claim.LOST, proven.and(choice.worth())));
    }
}
