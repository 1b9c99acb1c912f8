package orderandchaos.engine.player;

import java.util.random.RandomGenerator;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * The hard level: a {@link SolvingPlayer} who sometimes plays Medium's move instead, unless that is plainly wrong. A
 * small budget alone would not weaken him, since even a hundred nodes play almost without fault.
 */
public final class HardPlayer {
    private static final SolvingPlayer SOLVING = new SolvingPlayer(2_000, 200, 0);

    // Order has to be right at every move of a game, so he can afford far fewer guesses.
    private static final double GUESSES_AS_ORDER = 0.03;
    private static final double GUESSES_AS_CHAOS = 0.5;

    /** A double four, the block of one, and the five. */
    private static final int PLAIN_LOSS = 3;

    private HardPlayer() {}

    public static Move choose(Solver solver, Book book, Board board, RandomGenerator random) {
        if (random.nextDouble() < (board.mover() == Side.ORDER ? GUESSES_AS_ORDER : GUESSES_AS_CHAOS)) {
            Move guess = ScoringPlayer.MEDIUM.choose(board, random);
            if (!isPlainlyWrong(solver, board, guess)) {
                return guess;
            }
        }
        return SOLVING.choose(solver, book, board, random).move();
    }

    /** Without any nodes, the solver still sees wins by fours. */
    private static boolean isPlainlyWrong(Solver solver, Board board, Move guess) {
        return board.mover() == Side.ORDER
                ? solver.solve(board, 0).flatMap(Proof::move).isPresent()
                : solver.solveAfter(board, guess, 0)
                        .filter(proof -> proof.winner() == Side.ORDER && proof.length() <= PLAIN_LOSS)
                        .isPresent();
    }
}
