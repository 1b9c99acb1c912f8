package orderandchaos.play.game;

import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import org.jspecify.annotations.Nullable;

/**
 * The button grid: the four columns that it shows, and the cell that the mover has marked.
 *
 * @param right whether it shows C-F rather than A-D
 */
public record Grid(boolean right, @Nullable Cell mark) {
    public static final int COLUMNS = 4;
    public static final Grid START = new Grid(false, null);

    public int firstColumn() {
        return right ? Cell.PER_ROW - COLUMNS : 0;
    }

    public boolean shows(Cell cell) {
        return cell.column() >= firstColumn() && cell.column() < firstColumn() + COLUMNS;
    }

    /** A tap made before a slide was drawn can mark a hidden cell; the grid then goes back to it. */
    public Grid marking(Cell cell) {
        return new Grid(shows(cell) ? right : !right, cell);
    }

    public Grid unmarked() {
        return new Grid(right, null);
    }

    /** The grid stays under the player's thumb unless it would hide the last move or offer no cell. */
    public Grid after(Board board, @Nullable Cell lastMove) {
        Grid following = lastMove == null ? unmarked() : marking(lastMove).unmarked();
        return board.emptyCells().stream().anyMatch(following::shows) ? following : new Grid(!following.right, null);
    }
}
