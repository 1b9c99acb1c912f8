package orderandchaos.engine.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** The baseline player: Order makes as long a run of like stones as he can, and Chaos as short a one. */
final class Greedy {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private Greedy() {}

    static Move choose(Board board, long seed) {
        List<Move> moves = new ArrayList<>(board.legalMoves());
        Collections.shuffle(moves, new Random(seed));
        Comparator<Move> byRun = Comparator.comparingInt(move -> longestRun(board, move));
        return board.mover() == Side.ORDER ? Collections.max(moves, byRun) : Collections.min(moves, byRun);
    }

    private static int longestRun(Board board, Move move) {
        int longest = 0;
        for (int[] step : DIRECTIONS) {
            longest = Math.max(
                    longest, alike(board, move, step[0], step[1]) + 1 + alike(board, move, -step[0], -step[1]));
        }
        return longest;
    }

    private static int alike(Board board, Move move, int across, int down) {
        int count = 0;
        int column = move.cell().column() + across;
        int row = move.cell().row() + down;
        while (Math.min(column, row) >= 0
                && Math.max(column, row) < Cell.PER_ROW
                && (board.bits(move.symbol()) & Cell.at(column, row).bit()) != 0) {
            count++;
            column += across;
            row += down;
        }
        return count;
    }
}
