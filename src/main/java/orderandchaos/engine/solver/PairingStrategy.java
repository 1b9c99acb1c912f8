package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

import orderandchaos.rules.Cell;

/**
 * Chaos's certificate: two empty cells of its own for every live track, common to that track's live lines.
 *
 * <p>With that he has won, whoever is to move. He answers a move on a pair with the opposite symbol on its other cell,
 * and any other move with another unpaired cell, of which there is one because he moves last.
 *
 * <p>This is a maximum bipartite matching. When it falls short, the tracks that compete for too few cells are its
 * <i>core</i>; every other track has its pair outside the core's cells.
 */
final class PairingStrategy {
    private final byte[] owners = new byte[Cell.COUNT];
    private long lines;
    private long empty;
    private long owned;

    /** Two bits for each track, one set for each cell that it lacks. */
    private long wanted;

    private int visitedTracks;
    private long coreLines;
    private long coreCells;

    void set(Position position) {
        set(position.lines(), position.cells());
    }

    void set(long lines, long empty) {
        this.lines = lines;
        this.empty = empty;
        owned = 0;
        wanted = 0;
        for (long rest = lines; rest != 0; rest &= rest - 1) {
            wanted |= wants(Geometry.trackOf(lowest(rest)));
        }
        match();
    }

    /** Becomes the pairing after a move, by repairing the one before it. */
    void play(PairingStrategy before, int move) {
        System.arraycopy(before.owners, 0, owners, 0, Cell.COUNT);
        int cell = Moves.cell(move);
        lines = Position.linesAfter(before.lines, move);
        empty = before.empty & ~(1L << cell);
        owned = before.owned & empty;
        wanted = before.wanted;
        if (owned != before.owned) {
            long lacking = wants(owners[cell]) & ~wanted;
            wanted |= lacking & -lacking;
        }
        for (long gone = before.lines & ~lines; gone != 0; ) {
            int track = Geometry.trackOf(lowest(gone));
            gone &= ~Geometry.linesOn(track);
            if ((lines & Geometry.linesOn(track)) == 0) {
                release(track, Geometry.commonCells(track, before.lines));
            }
        }
        match();
    }

    /** How many cells the pairing lacks: none means that Chaos has won. */
    int shortfall() {
        return Long.bitCount(wanted);
    }

    long coreLines() {
        return coreLines;
    }

    long coreCells() {
        return coreCells;
    }

    /** The cells worth trying with {@link #mayBeCompletedBy}: one move rarely makes up for more than three. */
    long cellsThatMayComplete() {
        return shortfall() > 3 ? 0 : coreCells;
    }

    /** A guess that only saves time: a move on a core cell takes that cell, and frees two for each track it ends. */
    boolean mayBeCompletedBy(int move) {
        long surviving = coreLines & ~Moves.kills(move);
        int freed = -1;
        for (long rest = coreLines & Moves.kills(move); rest != 0; ) {
            long onTrack = Geometry.linesOn(Geometry.trackOf(lowest(rest)));
            rest &= ~onTrack;
            freed += (surviving & onTrack) == 0 ? 2 : 0;
        }
        return freed >= shortfall();
    }

    private static long wants(int track) {
        return 3L << (2 * track);
    }

    private void release(int track, long cells) {
        wanted &= ~wants(track);
        for (long rest = cells & owned; rest != 0; rest &= rest - 1) {
            owned &= owners[lowest(rest)] == track ? ~(rest & -rest) : -1;
        }
    }

    /** A track that a failed attempt visited leads to no free cell later either, so it stays marked: it is core. */
    private void match() {
        visitedTracks = 0;
        coreLines = 0;
        coreCells = 0;
        for (long rest = wanted; rest != 0; rest &= rest - 1) {
            int track = lowest(rest) / 2;
            int tracksBefore = visitedTracks;
            long linesBefore = coreLines;
            long cellsBefore = coreCells;
            if ((visitedTracks & 1 << track) == 0 && findCell(track)) {
                wanted &= ~(rest & -rest);
                visitedTracks = tracksBefore;
                coreLines = linesBefore;
                coreCells = cellsBefore;
            }
        }
    }

    /** Gives a track one more cell: a free one, or one whose owner can find another. */
    private boolean findCell(int track) {
        long usable = Geometry.commonCells(track, lines) & empty;
        long free = usable & ~owned;
        if (free != 0) {
            owners[lowest(free)] = (byte) track;
            owned |= free & -free;
            return true;
        }
        long unseen = usable & ~coreCells;
        visitedTracks |= 1 << track;
        coreLines |= lines & Geometry.linesOn(track);
        coreCells |= usable;
        for (long rest = unseen; rest != 0; rest &= rest - 1) {
            int owner = owners[lowest(rest)];
            if ((visitedTracks & 1 << owner) == 0 && findCell(owner)) {
                owners[lowest(rest)] = (byte) track;
                return true;
            }
        }
        return false;
    }
}
