package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

import java.util.Random;
import orderandchaos.rules.Cell;

/**
 * Numbers for what a track shows to one of its cells: for each symbol that is alive there, how many cells it needs and
 * whether both ends are open. A cell's <i>shape</i> is the sum over its tracks. Each fact has a random number, so a
 * shape tells what crosses at a cell, but not where the cell lies or which way the tracks run.
 */
final class CellPatterns {
    private static final int MIDDLE = 0;
    private static final int HEAD = 1;
    private static final int TAIL = 2;
    private static final int PLACES = 4;
    private static final int STATES = 6 << 6;

    private static final int[] PARTS = parts();
    private static final byte[] PLACE_ON_TRACK = places();

    private CellPatterns() {}

    /** From the lowest bit: the track's four lines, whether its head and its tail are empty, its empty middle cells. */
    static int state(int track, long lines, long cells) {
        return (int) ((lines & Geometry.linesOn(track)) >>> Geometry.firstLine(track))
                | Long.bitCount(cells & Geometry.head(track)) << 4
                | Long.bitCount(cells & Geometry.tail(track)) << 5
                | Long.bitCount(cells & Geometry.middle(track)) << 6;
    }

    /** What a track in this state adds to the shape of one of its cells. */
    static int part(int state, int track, int cell) {
        return PARTS[state * PLACES + PLACE_ON_TRACK[track * Cell.COUNT + cell]];
    }

    /** What a track in this state adds to the shape of its middle cells. */
    static int middlePart(int state) {
        return PARTS[state * PLACES + MIDDLE];
    }

    private static int[] parts() {
        Random random = new Random(1);
        int[] parts = new int[STATES * PLACES];
        for (int symbol = 0; symbol < 2; symbol++) {
            int[] closed = byCellsNeeded(random);
            int[] open = byCellsNeeded(random);
            int[] openEnd = byCellsNeeded(random);
            for (int state = 0; state < STATES; state++) {
                int middle = state >> 6;
                boolean fromHead = (state >> symbol & 1) != 0;
                boolean toTail = (state >> symbol & 4) != 0;
                if (fromHead && toTail) {
                    parts[state * PLACES + MIDDLE] += open[middle];
                    parts[state * PLACES + HEAD] += openEnd[middle];
                    parts[state * PLACES + TAIL] += openEnd[middle];
                } else if (fromHead || toTail) {
                    int fact = closed[middle + (state >> (fromHead ? 4 : 5) & 1)];
                    parts[state * PLACES + MIDDLE] += fact;
                    parts[state * PLACES + (fromHead ? HEAD : TAIL)] += fact;
                }
            }
        }
        return parts;
    }

    private static int[] byCellsNeeded(Random random) {
        int[] numbers = new int[Cell.PER_ROW + 1];
        for (int needed = 0; needed < numbers.length; needed++) {
            numbers[needed] = random.nextInt();
        }
        return numbers;
    }

    private static byte[] places() {
        byte[] places = new byte[Geometry.TRACKS * Cell.COUNT];
        for (int track = 0; track < Geometry.LONG_TRACKS; track++) {
            places[track * Cell.COUNT + lowest(Geometry.head(track))] = HEAD;
            places[track * Cell.COUNT + lowest(Geometry.tail(track))] = TAIL;
        }
        return places;
    }
}
