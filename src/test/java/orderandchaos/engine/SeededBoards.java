package orderandchaos.engine;

import java.util.List;
import java.util.Random;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;

/** Seeded boards on which a five can still be made. */
public final class SeededBoards {
    private SeededBoards() {}

    public static Board random(int stones, long seed) {
        Random random = new Random(seed);
        Board board = Board.EMPTY;
        while (board.stones() < stones) {
            List<Move> moves = board.legalMoves();
            board = board.play(moves.get(random.nextInt(moves.size())));
            board = board.outcome() == Outcome.OPEN ? board : Board.EMPTY;
        }
        return board;
    }

    /** Random late boards are mostly decided already, so this keeps many lines open and none of them nearly full. */
    public static Board contested(int stones, long seed) {
        Random random = new Random(seed);
        Board board = Board.EMPTY;
        while (board.stones() < stones) {
            List<Move> moves = board.legalMoves();
            Board best = null;
            for (int draw = 0; draw < 6; draw++) {
                Board next = board.play(moves.get(random.nextInt(moves.size())));
                best = best == null || tension(next) > tension(best) ? next : best;
            }
            board = best.outcome() == Outcome.OPEN ? best : Board.EMPTY;
        }
        return board;
    }

    private static int tension(Board board) {
        int tension = 0;
        for (Line line : Line.ALL) {
            if ((line.bits() & board.xs()) == 0 || (line.bits() & board.os()) == 0) {
                tension += Long.bitCount(line.bits() & board.emptyBits()) < 2 ? -10 : 1;
            }
        }
        return tension;
    }
}
