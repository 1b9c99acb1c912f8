package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

import java.util.Arrays;
import orderandchaos.rules.Cell;

/**
 * Order's latest proofs, with him to move, for use in other positions. A proof holds wherever the lines of its zone are
 * alive and have the stones that they had, since more lines and more stones on them can only help him.
 * An extra stone takes the place of a dead cell, and he is to move in both positions, so parity holds too.
 *
 * <p>Proofs are kept in pages of 64. For each <i>demand</i>, that a line be alive or a cell filled, a page has one word
 * that marks the proofs which make it; so one OR rules out all that a dead line or an empty cell spoils.
 */
final class ProofIndex {
    private static final int DEMANDS = Long.SIZE + Cell.COUNT;
    private static final int MOST_PAGES = 128;
    private static final int PAGE_BYTES = 1800;

    private static final class ProofPage {
        final long[] demanding = new long[DEMANDS];
        final long[] zones = new long[Long.SIZE];
        final int[] sizes = new int[Long.SIZE];
        final byte[] lengths = new byte[Long.SIZE];
        long used;

        // What any proof on the page demands; the other words are zero and need not be read.
        long anyLines;
        long anyCells;

        void clear() {
            Arrays.fill(demanding, 0);
            used = anyLines = anyCells = 0;
        }

        /** The fewer lines a proof uses, the more of Chaos's moves it refutes. */
        int narrowest(long slots) {
            int best = lowest(slots);
            for (long rest = slots; rest != 0; rest &= rest - 1) {
                best = Long.bitCount(zones[lowest(rest)]) < Long.bitCount(zones[best]) ? lowest(rest) : best;
            }
            return best;
        }
    }

    private final ProofPage[] pages;
    private long added;

    ProofIndex(long bytes) {
        pages = new ProofPage[(int) Math.min(MOST_PAGES, bytes / PAGE_BYTES)];
    }

    void add(Node node) {
        int slot = (int) (added % Long.SIZE);
        int index = (int) (added++ / Long.SIZE % pages.length);
        if (pages[index] == null) {
            pages[index] = new ProofPage();
        }
        ProofPage page = pages[index];
        if (slot == 0) {
            page.clear();
        }
        long filled = 0;
        for (long rest = node.zone; rest != 0; rest &= rest - 1) {
            page.demanding[lowest(rest)] |= 1L << slot;
            filled |= Geometry.cellsOf(lowest(rest)) & ~node.position.cells();
        }
        for (long rest = filled; rest != 0; rest &= rest - 1) {
            page.demanding[Long.SIZE + lowest(rest)] |= 1L << slot;
        }
        page.zones[slot] = node.zone;
        page.sizes[slot] = node.size;
        page.lengths[slot] = (byte) node.length;
        page.used |= 1L << slot;
        page.anyLines |= node.zone;
        page.anyCells |= filled;
    }

    /** Fills in the node's proof if one holds there. */
    boolean recall(Node node) {
        return recall(node, Cell.COUNT);
    }

    /** The same among the proofs of at most this length. */
    boolean recall(Node node, int length) {
        long dead = ~node.position.lines();
        long empty = node.position.cells();
        long last = Math.floorDiv(added - 1, Long.SIZE);
        for (long index = last; index >= 0 && index > last - pages.length; index--) {
            ProofPage page = pages[(int) (index % pages.length)];
            long holding = page.used;
            for (long rest = empty & page.anyCells; rest != 0 && holding != 0; rest &= rest - 1) {
                holding &= ~page.demanding[Long.SIZE + lowest(rest)];
            }
            for (long rest = dead & page.anyLines; rest != 0 && holding != 0; rest &= rest - 1) {
                holding &= ~page.demanding[lowest(rest)];
            }
            for (long rest = holding; rest != 0; rest &= rest - 1) {
                holding &= page.lengths[lowest(rest)] > length ? ~Long.lowestOneBit(rest) : -1;
            }
            if (holding != 0) {
                int slot = page.narrowest(holding);
                node.prove(page.zones[slot], page.lengths[slot], page.sizes[slot]);
                return true;
            }
        }
        return false;
    }
}
