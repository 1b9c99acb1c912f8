package orderandchaos.play.grid;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import org.jspecify.annotations.Nullable;

/** The button grid: the four columns that it shows, and the cell that the mover has marked. */
public record Grid(Columns columns, @Nullable Cell mark) {
    public static final int WIDTH = 4;
    public static final Grid START = new Grid(Columns.LEFT, null);

    /** How much more play other columns must hold before the grid leaves those that it shows. */
    private static final double STAYING = 1.1;

    /** A-D, B-E or C-F. */
    public enum Columns {
        LEFT(0),
        MIDDLE(1),
        RIGHT(2);

        private final int first;

        Columns(int first) {
            this.first = first;
        }

        public static Columns from(int first) {
            return Stream.of(values())
                    .filter(columns -> columns.first == first)
                    .findFirst()
                    .orElseThrow();
        }
    }

    public int firstColumn() {
        return columns.first;
    }

    public boolean shows(Cell cell) {
        return cell.column() >= firstColumn() && cell.column() < firstColumn() + WIDTH;
    }

    /** Marks a cell, and slides to it if it is hidden, which happens when a tap is made before a slide is drawn. */
    public Grid marking(Cell cell) {
        Columns edge = cell.column() > firstColumn() ? Columns.RIGHT : Columns.LEFT;
        return new Grid(shows(cell) ? columns : edge, cell);
    }

    public Grid unmarked() {
        return new Grid(columns, null);
    }

    /**
     * The grid for a new position: on the most cells that complete or stop a four, and then wherever the play is.
     * That points towards good moves, so a puzzle must not use it.
     */
    public Grid restingOn(Board board) {
        return best(board, List.of(Columns.values()));
    }

    /** The same for a board that has room for only one slide button. */
    public Grid restingAtAnEdge(Board board) {
        return best(board, List.of(Columns.LEFT, Columns.RIGHT));
    }

    private Grid best(Board board, List<Columns> places) {
        Activity activity = Activity.of(board);
        return Stream.concat(Stream.of(columns).filter(places::contains), places.stream())
                .map(place -> new Grid(place, null))
                .max(Comparator.comparingInt(activity::foursOn)
                        .thenComparingDouble(grid -> activity.playOn(grid) * (grid.columns == columns ? STAYING : 1)))
                .orElseThrow();
    }
}
