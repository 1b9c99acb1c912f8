package orderandchaos.play.game;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import org.jspecify.annotations.Nullable;

/**
 * The button grid: the four columns that it shows, and the cell that the mover has marked.
 *
 * @param right whether it shows C-F
 * @param middle whether it shows B-E; a grid that is neither shows A-D
 */
public record Grid(boolean right, @Nullable Cell mark, boolean middle) {
    public static final int COLUMNS = 4;
    public static final Grid START = new Grid(false, null);

    private static final List<Grid> UNMARKED = List.of(START, new Grid(false, null, true), new Grid(true, null));

    /** How much more play other columns must hold before the grid leaves those that it shows. */
    private static final double STAYING = 1.1;

    public Grid {
        if (right && middle) {
            throw new IllegalArgumentException("a grid cannot show both B-E and C-F");
        }
    }

    /** A grid at the left or the right edge. */
    public Grid(boolean right, @Nullable Cell mark) {
        this(right, mark, false);
    }

    public int firstColumn() {
        return right ? Cell.PER_ROW - COLUMNS : middle ? 1 : 0;
    }

    public boolean shows(Cell cell) {
        return cell.column() >= firstColumn() && cell.column() < firstColumn() + COLUMNS;
    }

    /** Marks a cell, and slides to it if it is hidden, which happens when a tap is made before a slide is drawn. */
    public Grid marking(Cell cell) {
        return shows(cell) ? new Grid(right, cell, middle) : new Grid(cell.column() > firstColumn(), cell);
    }

    public Grid unmarked() {
        return new Grid(right, null, middle);
    }

    /**
     * The grid for a new position: on the most cells that complete or stop a four, and then wherever the play is. That
     * points towards good moves, so a puzzle must not use it.
     */
    public Grid restingOn(Board board) {
        Activity activity = Activity.of(board);
        Grid here = unmarked();
        return Stream.concat(Stream.of(here), UNMARKED.stream())
                .max(Comparator.comparingInt(activity::foursOn)
                        .thenComparingDouble(grid -> activity.playOn(grid) * (grid.equals(here) ? STAYING : 1)))
                .orElseThrow();
    }

    /** The grid after a move. It slides only if it would otherwise hide the last move or show no empty cell. */
    @Deprecated
    public Grid after(Board board, @Nullable Cell lastMove) {
        Grid following = lastMove == null ? unmarked() : marking(lastMove).unmarked();
        return board.emptyCells().stream().anyMatch(following::shows) ? following : new Grid(!following.right, null);
    }
}
