package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

import java.util.Arrays;
import orderandchaos.rules.Cell;

/**
 * Describes a move as the features that a position gains and loses by it: the {@link CellPatterns} of the cells and tracks
 * that it changes, and what it does to the core of the {@link PairingStrategy}. A feature is an index into the {@link Weights}.
 */
final class Features {
    static final int COUNT = 1 << 17;

    /** Enough for a cell on four tracks, each with five other cells. */
    static final int MOST_PER_MOVE = 4 * Cell.PER_ROW + 1;

    // Arbitrary odd numbers that keep the kinds of feature apart.
    private static final int TRACK = 0x2F0B_4C47;
    private static final int PLAYED = 0x61C8_8647;
    private static final int CORE = 0x3C6E_F373;

    private static final int LARGEST_SHORTFALL = 5;

    /** The features of the move last described; the two lists are equally long. */
    final int[] gained = new int[MOST_PER_MOVE];

    final int[] lost = new int[MOST_PER_MOVE];

    private final int[] shapes = new int[Cell.COUNT];
    private final int[] states = new int[Geometry.TRACKS];
    private long lines;
    private long cells;
    private long coreLines;
    private long coreCells;
    private int shortfall;

    /** Turns to the position whose moves are to be described. */
    void set(Node node) {
        lines = node.position.lines();
        cells = node.position.cells();
        coreLines = node.pairing.coreLines();
        coreCells = node.pairing.coreCells();
        shortfall = Math.min(node.pairing.shortfall(), LARGEST_SHORTFALL);
        Arrays.fill(shapes, 0);
        for (long rest = lines; rest != 0; ) {
            int track = Geometry.trackOf(lowest(rest));
            rest &= ~Geometry.linesOn(track);
            states[track] = CellPatterns.state(track, lines, cells);
            for (long on = Geometry.cellsOn(track) & cells; on != 0; on &= on - 1) {
                shapes[lowest(on)] += CellPatterns.part(states[track], track, lowest(on));
            }
        }
    }

    /** Fills both lists and returns their length. Two cells share at most one track, so no shape changes twice. */
    int describe(int move) {
        if (move == Moves.PASS) {
            return put(0, PLAYED, 0);
        }
        int played = Moves.cell(move);
        long linesAfter = Position.linesAfter(lines, move);
        long cellsAfter = cells & ~(1L << played);
        int inCore = (int) (coreCells >>> played & 1);
        int count = 0;
        int effects = 0;
        for (long rest = lines & Geometry.linesThrough(played); rest != 0; ) {
            int track = Geometry.trackOf(lowest(rest));
            long onTrack = Geometry.linesOn(track);
            rest &= ~onTrack;
            int before = states[track];
            int after = CellPatterns.state(track, linesAfter, cellsAfter);
            count = put(count, TRACK + CellPatterns.middlePart(after), TRACK + CellPatterns.middlePart(before));
            for (long on = Geometry.cellsOn(track) & cellsAfter; on != 0; on &= on - 1) {
                int cell = lowest(on);
                int change = CellPatterns.part(after, track, cell) - CellPatterns.part(before, track, cell);
                count = put(count, shapes[cell] + change, shapes[cell]);
            }
            effects += effect((coreLines & onTrack) != 0, (linesAfter & onTrack) == 0);
        }
        int toCore = effects + 2 * shortfall + inCore;
        return put(count, shapes[played] + PLAYED * (2 + 2 * inCore + (move & 1)), CORE * toCore);
    }

    int score(int move, short[] weights) {
        int score = 0;
        for (int index = describe(move) - 1; index >= 0; index--) {
            score += weights[gained[index]] - weights[lost[index]];
        }
        return score;
    }

    /** One step of a counter: of core tracks that die, of others that die, or of core tracks that live on. */
    private static int effect(boolean inCore, boolean dies) {
        if (dies) {
            return inCore ? 1 << 10 : 1 << 7;
        }
        return inCore ? 1 << 4 : 0;
    }

    private int put(int count, int gain, int loss) {
        gained[count] = gain & COUNT - 1;
        lost[count] = loss & COUNT - 1;
        return count + 1;
    }
}
