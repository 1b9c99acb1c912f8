package orderandchaos.engine.player;

import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Scores a move without a search, by the lines that are still open and how full they are. */
final class MoveScore {
    private static final long[] LINES = Line.ALL.stream().mapToLong(Line::bits).toArray();

    /** What an open line is worth to Order, by the stones on it. */
    private static final double[] WORTH = {1, 3, 9, 27, 81, 1e9};

    private MoveScore() {}

    /** Higher is better for the mover. It is a logarithm, so a given difference means the same early and late. */
    static double of(Board board, Move move) {
        Board after = board.play(move);
        double worth = 1;
        for (long line : LINES) {
            worth += (line & after.os()) == 0 ? WORTH[Long.bitCount(line & after.xs())] : 0;
            worth += (line & after.xs()) == 0 ? WORTH[Long.bitCount(line & after.os())] : 0;
        }
        return board.mover() == Side.ORDER ? StrictMath.log(worth) : -StrictMath.log(worth);
    }

    static double worth(int stones) {
        return WORTH[stones];
    }

    /** The most stones that any open line holds. */
    static int fullestLine(Board board) {
        int fullest = 0;
        for (long line : LINES) {
            if ((line & board.xs()) == 0 || (line & board.os()) == 0) {
                fullest = Math.max(fullest, Long.bitCount(line & ~board.emptyBits()));
            }
        }
        return fullest;
    }
}
