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

    /** Marks a cell, and slides to it if it is hidden, which happens when a tap is made before a slide is drawn. */
    public Grid marking(Cell cell) {
        return new Grid(shows(cell) ? right : !right, cell);
    }

    public Grid unmarked() {
        return new Grid(right, null);
    }

    /** The grid after a move. It slides only if it would otherwise hide the last move or show no empty cell. */
    public Grid after(Board board, @Nullable Cell lastMove) {
        Grid following = lastMove == null ? unmarked() : marking(lastMove).unmarked();
        return board.emptyCells().stream().anyMatch(following::shows) ? following : new Grid(!following.right, null);
    }
}
