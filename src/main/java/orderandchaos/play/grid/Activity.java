package orderandchaos.play.grid;

import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;

/** Where on a board the next move is likely to be: in the empty cells of lines that can still become a five. */
final class Activity {
    /** Each stone in a line multiplies its weight by this. */
    private static final int PER_STONE = 4;

    private final long[] weights = new long[Cell.COUNT];
    private long fourEnds;

    private Activity() {}

    static Activity of(Board board) {
        Activity activity = new Activity();
        // A cell that lies on no live line still counts for more than a taken one.
        activity.add(board.emptyBits(), 1);
        for (Line line : Line.ALL) {
            if ((line.bits() & board.xs()) == 0 || (line.bits() & board.os()) == 0) {
                long gaps = line.bits() & board.emptyBits();
                activity.add(gaps, (long) Math.pow(PER_STONE, Line.LENGTH - Long.bitCount(gaps) + 1));
                if (Long.bitCount(gaps) == 1) {
                    activity.fourEnds |= gaps;
                }
            }
        }
        return activity;
    }

    /** How many of the cells that complete or stop a four the grid shows. */
    int foursOn(Grid grid) {
        return fourEnds == 0
                ? 0
                : (int) Cell.in(fourEnds).stream().filter(grid::shows).count();
    }

    /** The weights are squared, so that one cell where lines cross outweighs several quiet ones. */
    long playOn(Grid grid) {
        long sum = 0;
        for (Cell cell : Cell.ALL) {
            long weight = grid.shows(cell) ? weights[cell.index()] : 0;
            sum += weight * weight;
        }
        return sum;
    }

    private void add(long cells, long weight) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            weights[Long.numberOfTrailingZeros(rest)] += weight;
        }
    }
}
