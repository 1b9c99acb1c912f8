package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;

/** One of the 32 runs of five cells on which Order can win; {@code bits} has the {@link Cell#bit} of each. */
public record Line(Direction direction, long bits) {
    public static final int LENGTH = 5;
    public static final List<Line> ALL = all();

    /** The way a line runs from its first cell. */
    public enum Direction {
        ROW(1, 0),
        COLUMN(0, 1),
        DOWN_RIGHT(1, 1),
        DOWN_LEFT(-1, 1);

        private final int across;
        private final int down;

        Direction(int across, int down) {
            this.across = across;
            this.down = down;
        }
    }

    private static List<Line> all() {
        List<Line> lines = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            for (Cell first : Cell.ALL) {
                long bits = 0;
                for (int step = 0; step < LENGTH; step++) {
                    int column = first.column() + step * direction.across;
                    int row = first.row() + step * direction.down;
                    bits |= Cell.exists(column, row) ? Cell.at(column, row).bit() : 0;
                }
                if (Long.bitCount(bits) == LENGTH) {
                    lines.add(new Line(direction, bits));
                }
            }
        }
        return List.copyOf(lines);
    }
}
