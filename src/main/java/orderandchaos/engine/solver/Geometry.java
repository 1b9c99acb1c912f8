package orderandchaos.engine.solver;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;

/**
 * The board as the solver sees it, in sets of bits.
 *
 * <p>A <i>line</i> here is five cells in a row together with the symbol that is to fill them, so there are 64. A
 * <i>track</i> is a row, column or diagonal. Each of the 14 tracks of six cells has four neighbouring bits:
 *
 * <pre>
 *   cells      head  middle middle middle middle  tail
 *   bits 0, 1  [--------- X, O ----------------]
 *   bits 2, 3        [--------- X, O -----------------]
 * </pre>
 *
 * The four diagonals of five cells come last, with two bits each; all their cells count as middle.
 */
final class Geometry {
    static final int TRACKS = 18;
    static final int LONG_TRACKS = 14;
    static final long X_LINES = 0x5555_5555_5555_5555L;
    private static final long HEAD_LINES = 0x0033_3333_3333_3333L;

    private static final long[] LINE_CELLS = new long[Long.SIZE];
    private static final long[] CELL_LINES = new long[Cell.COUNT];
    private static final long[] TRACK_LINES = new long[TRACKS];
    private static final long[] TRACK_CELLS = new long[TRACKS];
    private static final long[] MIDDLES = new long[TRACKS];
    private static final long[] HEADS = new long[TRACKS];
    private static final long[] TAILS = new long[TRACKS];
    private static final int[] LINE_TRACKS = new int[Long.SIZE];

    static {
        List<Line> alone = new ArrayList<>(Line.ALL);
        int track = 0;
        for (Line first : Line.ALL) {
            for (Line second : Line.ALL) {
                if (first.bits() < second.bits() && Long.bitCount(first.bits() & second.bits()) > 1) {
                    addTrack(track++, first.bits(), second.bits());
                    alone.removeAll(List.of(first, second));
                }
            }
        }
        for (Line line : alone) {
            addTrack(track++, line.bits(), line.bits());
        }
    }

    private Geometry() {}

    private static void addTrack(int track, long first, long second) {
        TRACK_CELLS[track] = first | second;
        MIDDLES[track] = first & second;
        HEADS[track] = first & ~second;
        TAILS[track] = second & ~first;
        for (int offset = 0; offset < (first == second ? 2 : 4); offset++) {
            int line = firstLine(track) + offset;
            LINE_CELLS[line] = offset < 2 ? first : second;
            LINE_TRACKS[line] = track;
            TRACK_LINES[track] |= 1L << line;
            for (long rest = LINE_CELLS[line]; rest != 0; rest &= rest - 1) {
                CELL_LINES[lowest(rest)] |= 1L << line;
            }
        }
    }

    static int lowest(long bits) {
        return Long.numberOfTrailingZeros(bits);
    }

    static int firstLine(int track) {
        return 2 * (track + Math.min(track, LONG_TRACKS));
    }

    static int trackOf(int line) {
        return LINE_TRACKS[line];
    }

    static long cellsOf(int line) {
        return LINE_CELLS[line];
    }

    static long linesThrough(int cell) {
        return CELL_LINES[cell];
    }

    static long cellsOn(int track) {
        return TRACK_CELLS[track];
    }

    static long linesOn(int track) {
        return TRACK_LINES[track];
    }

    static long middle(int track) {
        return MIDDLES[track];
    }

    static long head(int track) {
        return HEADS[track];
    }

    static long tail(int track) {
        return TAILS[track];
    }

    /** For each line on a long track, the other line of the same symbol there. */
    static long twins(long lines) {
        return (lines & HEAD_LINES) << 2 | (lines >>> 2 & HEAD_LINES);
    }

    /** The cells that all of these lines on a track have in common; there must be at least one such line. */
    static long commonCells(int track, long lines) {
        long onTrack = lines & TRACK_LINES[track];
        return LINE_CELLS[lowest(onTrack)] & LINE_CELLS[Long.SIZE - 1 - Long.numberOfLeadingZeros(onTrack)];
    }
}
