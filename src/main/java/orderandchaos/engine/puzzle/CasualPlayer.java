package orderandchaos.engine.puzzle;

import java.util.List;
import java.util.Random;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Plays the games that puzzles are found in: it completes and blocks fours, and otherwise goes roughly by {@link
 * PuzzleScore}. It is apart from the levels, so that tuning those leaves the puzzles of a seed as they are.
 */
final class CasualPlayer {
    private static final Lookahead ONE_MOVE = new Lookahead(1);

    /** A little more than a line of three is worth, so that such a line is sometimes overlooked. */
    private static final int NOISE = 40;

    private final Random random;

    CasualPlayer(Random random) {
        this.random = random;
    }

    Move choose(Board board) {
        if (board.mover() == Side.ORDER && ONE_MOVE.seesWin(board)) {
            return ONE_MOVE.best(board);
        }
        List<Move> moves = board.mover() == Side.ORDER ? board.legalMoves() : safeMoves(board);
        Move best = moves.get(0);
        int bestScore = Integer.MIN_VALUE;
        for (Move move : moves) {
            int score = PuzzleScore.of(board, move) + random.nextInt(NOISE);
            if (score > bestScore) {
                best = move;
                bestScore = score;
            }
        }
        return best;
    }

    private static List<Move> safeMoves(Board board) {
        List<Move> safe = board.legalMoves().stream()
                .filter(move -> !ONE_MOVE.seesWin(board.play(move)))
                .toList();
        return safe.isEmpty() ? board.legalMoves() : safe;
    }
}
