package orderandchaos.engine.player;

import java.util.List;
import java.util.random.RandomGenerator;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Plays the move with the best {@link MoveScore}, as judged with some error.
 *
 * @param noise how much more score makes a move e times as likely
 * @param caution as Chaos, by how many such steps he shuns a move that leaves four stones on an open line
 */
public record ScoringPlayer(double noise, double caution) {
    private static final double ALWAYS = 100;
    public static final ScoringPlayer EASY = new ScoringPlayer(0.25, 2);
    public static final ScoringPlayer MEDIUM = new ScoringPlayer(0.07, ALWAYS);

    public Move choose(Board board, RandomGenerator random) {
        List<Move> moves = board.legalMoves();
        Move best = moves.get(0);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double score = logOdds(board, move) + gumbel(random);
            if (score > bestScore) {
                best = move;
                bestScore = score;
            }
        }
        return best;
    }

    /** Gumbel noise, which makes the best of the noisy scores a softmax draw. */
    static double gumbel(RandomGenerator random) {
        return -StrictMath.log(-StrictMath.log(random.nextDouble()));
    }

    /** The logarithm of the odds that he plays this move. */
    double logOdds(Board board, Move move) {
        boolean leavesFour = board.mover() == Side.CHAOS && MoveScore.fullestLine(board.play(move)) >= Line.LENGTH - 1;
        return MoveScore.of(board, move) / noise - (leavesFour ? caution : 0);
    }
}
