package orderandchaos.engine.puzzle;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** A rough measure of Order's chances: each line that is still alive counts threefold for every stone in it. */
final class PuzzleScore {
    private static final int[] BY_STONES = {1, 3, 9, 27, 81, 243};

    private PuzzleScore() {}

    /** How good the move looks to the side that makes it; more is better. */
    static int of(Board board, Move move) {
        int chances = of(board.play(move));
        return board.mover() == Side.ORDER ? chances : -chances;
    }

    /** The moves, best-looking first; equals keep their order. */
    static List<Move> ranked(Board board, List<Move> moves) {
        Map<Move, Integer> looks = moves.stream().collect(Collectors.toMap(move -> move, move -> of(board, move)));
        return moves.stream()
                .sorted(Comparator.comparing(looks::get, Comparator.reverseOrder()))
                .toList();
    }

    private static int of(Board board) {
        int chances = 0;
        for (Line line : Line.ALL) {
            long xs = line.bits() & board.xs();
            long os = line.bits() & board.os();
            chances += os == 0 ? BY_STONES[Long.bitCount(xs)] : 0;
            chances += xs == 0 ? BY_STONES[Long.bitCount(os)] : 0;
        }
        return chances;
    }
}
