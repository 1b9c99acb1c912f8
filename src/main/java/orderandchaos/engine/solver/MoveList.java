package orderandchaos.engine.solver;

import orderandchaos.rules.Side;

/** Moves still to be tried, each with a score. Few are taken before the rest are dropped, so it is never sorted. */
final class MoveList {
    private static final int MOVE_BITS = 7;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

    private final int[] entries = new int[Moves.COUNT];
    private int size;

    /**
     * Lists the moves that matter. One that advances no line for Order, or kills none for Chaos, is left out: the other
     * symbol on that cell helps the mover at no cost, which also makes it as good as a pass.
     */
    void fill(Position position, Side mover) {
        fillHelpful(position, mover);
        if (position.canPass(mover) && size == 2 * Long.bitCount(position.cells())) {
            add(Moves.PASS);
        }
    }

    /** The same for a position that keeps its dead cells: a move on one of them stands for the pass. */
    void fillWithDeadCells(Position position, Side mover) {
        fillHelpful(position, mover);
        for (long rest = position.cells(); rest != 0; rest &= rest - 1) {
            if ((Geometry.linesThrough(Geometry.lowest(rest)) & position.lines()) == 0) {
                add(2 * Geometry.lowest(rest));
                return;
            }
        }
    }

    private void fillHelpful(Position position, Side mover) {
        size = 0;
        int helpful = mover == Side.ORDER ? 0 : 1;
        for (long rest = position.cells(); rest != 0; rest &= rest - 1) {
            for (int move = 2 * Geometry.lowest(rest), last = move + 1; move <= last; move++) {
                entries[size] = move;
                size += (Moves.advances(move ^ helpful) & position.lines()) != 0 ? 1 : 0;
            }
        }
    }

    void clear() {
        size = 0;
    }

    void add(int move) {
        entries[size++] = move;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return entries[index] & MOVE_MASK;
    }

    void score(int index, int score) {
        entries[index] = score << MOVE_BITS | get(index);
    }

    int takeBest() {
        int best = 0;
        for (int index = 1; index < size; index++) {
            best = entries[index] > entries[best] ? index : best;
        }
        int move = get(best);
        entries[best] = entries[--size];
        return move;
    }

    /** Order lost with this move, so he loses with those that serve him no better. */
    void dropNoBetterForOrder(int lost, long lines) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            entries[kept] = entries[index];
            kept += Moves.servesOrderAsWell(lost, get(index), lines) ? 0 : 1;
        }
        size = kept;
    }

    /** Chaos lost with this move to a proof on these lines, so he loses with those that hinder them no more. */
    void dropNoBetterForChaos(int lost, long zone) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            entries[kept] = entries[index];
            kept += Moves.servesOrderAsWell(get(index), lost, zone) ? 0 : 1;
        }
        size = kept;
    }
}
