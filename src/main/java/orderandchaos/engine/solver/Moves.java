package orderandchaos.engine.solver;

import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;

/** Moves as numbers: twice the cell, plus one for O. A line's lowest bit gives its symbol in the same way. */
final class Moves {
    /** A move on a cell that no live line needs. */
    static final int PASS = 2 * Cell.COUNT;

    static final int COUNT = PASS + 1;

    private static final long[] ADVANCES = new long[COUNT + 1];

    static {
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            ADVANCES[2 * cell] = Geometry.linesThrough(cell) & Geometry.X_LINES;
            ADVANCES[2 * cell + 1] = Geometry.linesThrough(cell) & ~Geometry.X_LINES;
        }
    }

    private Moves() {}

    static int of(Move move) {
        return 2 * move.cell().index() + (move.symbol() == Symbol.X ? 0 : 1);
    }

    static Move toMove(int move) {
        return new Move(Cell.ALL.get(cell(move)), (move & 1) == 0 ? Symbol.X : Symbol.O);
    }

    /** The move that puts a line's own symbol on a cell. */
    static int filling(int line, int cell) {
        return 2 * cell + (line & 1);
    }

    static int opposite(int move) {
        return move ^ 1;
    }

    static int cell(int move) {
        return move >> 1;
    }

    static long advances(int move) {
        return ADVANCES[move];
    }

    static long kills(int move) {
        return ADVANCES[opposite(move)];
    }

    /**
     * Whether, counting only these lines, one move leaves Order at least as well off as another: it advances all that
     * the other does and kills no more. Order can then play on as if the two cells had changed places.
     */
    static boolean servesOrderAsWell(int move, int other, long lines) {
        return (((advances(other) & ~advances(move)) | (kills(move) & ~kills(other))) & lines) == 0;
    }
}
