package orderandchaos.engine.solver;

import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/**
 * Remembers solved positions. An entry holds its whole position, so a hash collision cannot give a wrong answer. The
 * table starts small and grows as it fills, because most searches are over within a hundred nodes.
 */
final class PositionTable {
    // An entry is three words: the lines; the zone, which is empty if Chaos wins; and cells, mover, length and size.
    private static final int WORDS = 3;
    private static final int KEY_BITS = Cell.COUNT + 1;
    private static final long KEY_MASK = (1L << KEY_BITS) - 1;
    private static final int LENGTH_BITS = 6;
    private static final int SIZE_SHIFT = KEY_BITS + LENGTH_BITS;

    private static final int BUCKET = 2 * WORDS;
    private static final int FIRST_BUCKETS = 64;
    private static final int GROWTH = 4;

    private final int mostBuckets;
    private long[] words = new long[FIRST_BUCKETS * BUCKET];
    private int buckets = FIRST_BUCKETS;
    private int stored;

    /** The bound includes the old array that is still held while the table grows. */
    PositionTable(long bytes) {
        mostBuckets = (int) (bytes * GROWTH / (GROWTH + 1) / (BUCKET * Long.BYTES));
    }

    /** Fills in the node's proof if its position is known. */
    boolean load(Node node, Side mover) {
        return load(node, mover, Cell.COUNT, 0);
    }

    /** The same for a {@link DistanceSearch}, if the entry settles whether that many moves are enough. */
    boolean loadWithin(Node node, Side mover, int moves) {
        return load(node, mover, moves, moves);
    }

    private boolean load(Node node, Side mover, int longestWin, int shortestDefence) {
        long lines = node.position.lines();
        long key = key(node, mover);
        int first = bucket(lines, key);
        for (int at = first; at < first + BUCKET; at += WORDS) {
            if (words[at] == lines && (words[at + 2] & KEY_MASK) == key) {
                int length = (int) (words[at + 2] >>> KEY_BITS) & (1 << LENGTH_BITS) - 1;
                if (words[at + 1] != 0 ? length <= longestWin : length >= shortestDefence) {
                    node.prove(words[at + 1], length, (int) (words[at + 2] >>> SIZE_SHIFT));
                    return true;
                }
            }
        }
        return false;
    }

    void save(Node node, Side mover) {
        if (++stored > buckets && buckets < mostBuckets) {
            grow();
        }
        long facts = key(node, mover) | (long) node.length << KEY_BITS | (long) node.size << SIZE_SHIFT;
        put(node.position.lines(), node.zone, facts);
    }

    /** Of a bucket's two entries, the one with the smaller proof gives way. */
    private void put(long lines, long zone, long facts) {
        int at = bucket(lines, facts & KEY_MASK);
        if (words[at + WORDS + 2] >>> SIZE_SHIFT < words[at + 2] >>> SIZE_SHIFT) {
            at += WORDS;
        }
        words[at] = lines;
        words[at + 1] = zone;
        words[at + 2] = facts;
    }

    /** Sizes count down from the largest, so that the last step too is a whole {@link #GROWTH}. */
    private void grow() {
        long[] old = words;
        int next = mostBuckets;
        while (next / GROWTH > buckets) {
            next /= GROWTH;
        }
        buckets = next;
        words = new long[buckets * BUCKET];
        for (int at = 0; at < old.length; at += WORDS) {
            if (old[at] != 0) {
                put(old[at], old[at + 1], old[at + 2]);
            }
        }
    }

    private static long key(Node node, Side mover) {
        return node.position.cells() << 1 | (mover == Side.ORDER ? 0 : 1);
    }

    private int bucket(long lines, long key) {
        long hash = lines * 0x9E37_79B9_7F4A_7C15L + key;
        hash = (hash ^ hash >>> 32) * 0xD6E8_FEB8_6659_FD93L;
        return (int) (((hash >>> 32) * buckets) >>> 32) * BUCKET;
    }
}
