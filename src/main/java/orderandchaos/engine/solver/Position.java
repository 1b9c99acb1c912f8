package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

import orderandchaos.rules.Board;
import orderandchaos.rules.Side;

/**
 * All that matters of a board: the lines that can still be completed, and the empty cells that they need.
 *
 * <p>Other empty cells are <i>dead</i>. Two dead cells change nothing, because the winner answers one with the other.
 * Only an odd one out counts, as the right to pass once; and since Chaos moves last, the mover and the number of live
 * cells tell whether there is one.
 */
final class Position {
    private long lines;
    private long cells;

    // How many cells each line still needs, as the three binary digits of 64 counters.
    private long ones;
    private long twos;
    private long fours;

    static long aliveOn(Board board) {
        long alive = 0;
        for (int line = 0; line < Long.SIZE; line++) {
            long blockers = (line & 1) == 0 ? board.os() : board.xs();
            alive |= (Geometry.cellsOf(line) & blockers) == 0 ? 1L << line : 0;
        }
        return alive;
    }

    /** Leaves out a line that cannot be completed before its {@link Geometry#twins twin}. */
    void set(long alive, long empty) {
        lines = alive;
        cells = ones = twos = fours = 0;
        for (long rest = alive; rest != 0; rest &= rest - 1) {
            long line = rest & -rest;
            long needed = Geometry.cellsOf(lowest(rest)) & empty;
            long twin = Geometry.twins(line) & lines;
            if (twin != 0 && (Geometry.cellsOf(lowest(twin)) & empty & ~needed) == 0) {
                lines &= ~line;
                continue;
            }
            int count = Long.bitCount(needed);
            cells |= needed;
            ones |= line & -(count & 1);
            twos |= line & -(count >> 1 & 1);
            fours |= line & -(count >> 2);
        }
    }

    /** The same for a search that counts moves, and so keeps the dead cells among the others. */
    void setWithDeadCells(long alive, long empty) {
        set(alive, empty);
        cells = empty;
    }

    /** Becomes the position after a move. Dead cells stay until {@link #dropDeadCells}, which most positions never need. */
    void play(Position before, int move) {
        long advanced = before.lines & Moves.advances(move);
        lines = linesAfter(before.lines, move);
        ones = before.ones ^ advanced;
        twos = before.twos ^ (advanced & ones);
        fours = before.fours ^ (advanced & ones & twos);
        cells = before.cells & ~(1L << Moves.cell(move));
    }

    void dropDeadCells() {
        long live = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            live |= (Geometry.linesThrough(lowest(rest)) & lines) == 0 ? 0 : Long.lowestOneBit(rest);
        }
        cells = live;
    }

    /** A move kills lines. On the end of a track it also drops the twin that can no longer be completed first. */
    static long linesAfter(long lines, int move) {
        long advances = Moves.advances(move);
        return lines & ~Moves.kills(move) & ~(Geometry.twins(lines & advances) & ~advances);
    }

    long lines() {
        return lines;
    }

    long cells() {
        return cells;
    }

    long needingOne() {
        return lines & ones & ~twos & ~fours;
    }

    long needingTwo() {
        return lines & ~ones & twos;
    }

    /** For a count of at least two. */
    long needingAtMost(int count) {
        return switch (count) {
            case 2 -> lines & ~fours & ~(ones & twos);
            case 3 -> lines & ~fours;
            case 4 -> lines & ~(fours & ones);
            default -> lines;
        };
    }

    /** The empty cells of these lines. */
    long cellsOf(long some) {
        long covered = 0;
        for (long rest = some; rest != 0; rest &= rest - 1) {
            covered |= Geometry.cellsOf(lowest(rest));
        }
        return covered & cells;
    }

    long cellsMakingFours() {
        return cellsOf(needingTwo());
    }

    boolean canPass(Side mover) {
        return (Long.bitCount(cells) % 2 == 1) == (mover == Side.ORDER);
    }

    /** The move that completes a line which needs one cell. */
    int completing(int line) {
        return Moves.filling(line, lowest(Geometry.cellsOf(line) & cells));
    }
}
