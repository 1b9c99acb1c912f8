package orderandchaos.engine.player;

import java.util.List;
import java.util.random.RandomGenerator;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Plays the move with the best {@link Promise}, as judged with some error.
 *
 * @param noise how much more promise makes a move e times as likely
 * @param caution as Chaos, by how many such steps he shuns a move that leaves four stones on an open line
 */
public record Amateur(double noise, double caution) {
    private static final double ALWAYS = 100;
    public static final Amateur EASY = new Amateur(0.25, 2);
    public static final Amateur MEDIUM = new Amateur(0.07, ALWAYS);

    public Move choose(Board board, RandomGenerator random) {
        List<Move> moves = board.legalMoves();
        Move best = moves.get(0);
        double bestLiking = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double liking = liking(board, move) + whim(random);
            if (liking > bestLiking) {
                best = move;
                bestLiking = liking;
            }
        }
        return best;
    }

    /** Gumbel noise, which makes the best of the noisy likings a softmax draw. */
    static double whim(RandomGenerator random) {
        return -StrictMath.log(-StrictMath.log(random.nextDouble()));
    }

    /** The logarithm of the odds that he plays this move. */
    double liking(Board board, Move move) {
        boolean leavesFour = board.mover() == Side.CHAOS && Promise.fullestLine(board.play(move)) >= Line.LENGTH - 1;
        return Promise.of(board, move) / noise - (leavesFour ? caution : 0);
    }
}
