package orderandchaos.engine.review;

import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;

/** A whole row, column or diagonal, from edge to edge. Players name these, rather than the lines of five in them. */
public record Track(Line.Direction direction, Cell first, Cell last) {
    public static Track of(Line line) {
        long bits = 0;
        for (Line other : Line.ALL) {
            if (other.direction() == line.direction() && (other.bits() & line.bits()) != 0) {
                bits |= other.bits();
            }
        }
        List<Cell> cells = Cell.in(bits);
        return new Track(line.direction(), cells.get(0), cells.get(cells.size() - 1));
    }

    /** The tracks that hold these lines, each once. */
    static List<Track> of(Stream<Line> lines) {
        return lines.map(Track::of).distinct().toList();
    }

    /** Whether it has six cells, as all but the four short diagonals do. */
    public boolean isLong() {
        return direction == Line.Direction.ROW || last.row() - first.row() == Cell.PER_ROW - 1;
    }
}
