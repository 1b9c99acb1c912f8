package orderandchaos.engine.puzzle;

import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/**
 * A position that the mover wins with {@code key} and loses with any other move.
 *
 * @param depth counts Order's moves against the longest defence. If Order is to move, it is the length of the shortest
 *     win; if Chaos is, that of the win after the most stubborn wrong move.
 */
public record Puzzle(Board board, Move key, int depth, Grade grade) {
    /** Reads what {@link #toString} writes. */
    public static Puzzle parse(String text) {
        String[] words = text.split(" ", -1);
        if (words.length != 4) {
            throw new IllegalArgumentException("'" + text + "' is not a position, a move, a depth and a grade");
        }
        Board board = Notation.board(words[0]);
        return new Puzzle(
                board, Notation.legalMove(board, words[1]), Integer.parseInt(words[2]), Grade.valueOf(words[3]));
    }

    public Side side() {
        return board.mover();
    }

    Puzzle under(Symmetry symmetry) {
        return new Puzzle(symmetry.apply(board), symmetry.apply(key), depth, grade);
    }

    @Override
    public String toString() {
        return board + " " + key + " " + depth + " " + grade;
    }
}
