package orderandchaos.rules;

import java.util.List;
import java.util.stream.IntStream;

/** One of the 36 cells, numbered row by row from a1 (0, top left) to f6 (35). */
public record Cell(int index) {
    public static final int PER_ROW = 6;
    public static final int COUNT = PER_ROW * PER_ROW;
    public static final List<Cell> ALL =
            IntStream.range(0, COUNT).mapToObj(Cell::new).toList();

    public Cell {
        if (index < 0 || index >= COUNT) {
            throw new IllegalArgumentException("no cell has the index " + index);
        }
    }

    /** Both coordinates count from 0. */
    public static Cell at(int column, int row) {
        if (!exists(column, row)) {
            throw new IllegalArgumentException("no cell at column " + column + ", row " + row);
        }
        return ALL.get(row * PER_ROW + column);
    }

    static boolean exists(int column, int row) {
        return column >= 0 && column < PER_ROW && row >= 0 && row < PER_ROW;
    }

    /** The cells whose bits are set, in index order. */
    public static List<Cell> in(long bits) {
        return ALL.stream().filter(cell -> (bits & cell.bit()) != 0).toList();
    }

    public int column() {
        return index % PER_ROW;
    }

    public int row() {
        return index / PER_ROW;
    }

    public long bit() {
        return 1L << index;
    }

    /** The name that players see, such as {@code C3}. */
    public String name() {
        return spelledFrom('A');
    }

    /** The cell in notation, such as {@code c3}. */
    @Override
    public String toString() {
        return spelledFrom('a');
    }

    private String spelledFrom(char firstColumn) {
        return new String(new char[] {(char) (firstColumn + column()), (char) ('1' + row())});
    }
}
