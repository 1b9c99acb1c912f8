package orderandchaos.engine;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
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

    /** Chaos is to move, and Order can complete a five on two cells and no others. */
    static List<Board> withTwoFours() {
        return LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> random(17, seed))
                .filter(board -> fives(board).size() == 2
                        && fives(board).stream().map(Move::cell).distinct().count() == 2)
                .limit(8)
                .toList();
    }

    static boolean blocksAFour(Board board, Move move) {
        return fives(board).contains(new Move(move.cell(), move.symbol().opposite()));
    }

    private static List<Move> fives(Board board) {
        return board.legalMoves().stream()
                .filter(move -> board.play(move).outcome() == Outcome.FIVE)
                .toList();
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
