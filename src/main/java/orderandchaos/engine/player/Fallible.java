package orderandchaos.engine.player;

import java.util.random.RandomGenerator;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Verdict;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * The hard level: an {@link Expert} who sometimes trusts a hunch, though never against what is plain to see. A small
 * budget alone would not do, since even a hundred nodes are next to faultless.
 */
public final class Fallible {
    private static final Expert EXPERT = new Expert(2_000, 200);

    // Order has to be right at every move of a game, so he can afford far fewer hunches.
    private static final double HUNCHES_AS_ORDER = 0.03;
    private static final double HUNCHES_AS_CHAOS = 0.5;

    /** A double four, the block of one, and the five. */
    private static final int PLAIN_LOSS = 3;

    private Fallible() {}

    public static Move choose(Solver solver, Book book, Board board, RandomGenerator random) {
        if (random.nextDouble() < (board.mover() == Side.ORDER ? HUNCHES_AS_ORDER : HUNCHES_AS_CHAOS)) {
            Move hunch = Amateur.MEDIUM.choose(board, random);
            if (!isPlainlyWrong(solver, board, hunch)) {
                return hunch;
            }
        }
        return EXPERT.choose(solver, book, board, random).move();
    }

    /** Without any nodes, the solver still sees wins by fours. */
    private static boolean isPlainlyWrong(Solver solver, Board board, Move hunch) {
        return board.mover() == Side.ORDER
                ? solver.solve(board, 0).flatMap(Verdict::move).isPresent()
                : solver.solveAfter(board, hunch, 0)
                        .filter(verdict -> verdict.winner() == Side.ORDER && verdict.length() <= PLAIN_LOSS)
                        .isPresent();
    }
}
