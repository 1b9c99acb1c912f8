package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A position: the {@link Cell#bit} of every X and of every O. The number of stones says whose turn it is. */
public record Board(long xs, long os) {
    public static final Board EMPTY = new Board(0, 0);
    private static final long ALL_CELLS = (1L << Cell.COUNT) - 1;

    private static final long[] LINES = Line.ALL.stream().mapToLong(Line::bits).toArray();

    public Board {
        if ((xs & os) != 0 || ((xs | os) & ~ALL_CELLS) != 0) {
            throw new IllegalArgumentException("stones overlap or lie off the board");
        }
    }

    /** The position that these moves lead to from the empty board. */
    public static Board after(List<Move> moves) {
        return EMPTY.play(moves);
    }

    public Board play(List<Move> moves) {
        Board board = this;
        for (Move move : moves) {
            board = board.play(move);
        }
        return board;
    }

    /** Makes a move that the caller knows to be legal. */
    public Board play(Move move) {
        if (!isEmpty(move.cell()) || fives() != 0) {
            throw new IllegalArgumentException(move + " is not legal in " + this);
        }
        long bit = move.cell().bit();
        return move.symbol() == Symbol.X ? new Board(xs | bit, os) : new Board(xs, os | bit);
    }

    public Optional<Symbol> at(Cell cell) {
        return isEmpty(cell) ? Optional.empty() : Optional.of((xs & cell.bit()) != 0 ? Symbol.X : Symbol.O);
    }

    public boolean isEmpty(Cell cell) {
        return (emptyBits() & cell.bit()) != 0;
    }

    public long bits(Symbol symbol) {
        return symbol == Symbol.X ? xs : os;
    }

    public long emptyBits() {
        return ALL_CELLS & ~(xs | os);
    }

    public List<Cell> emptyCells() {
        return Cell.in(emptyBits());
    }

    public int stones() {
        return Long.bitCount(xs | os);
    }

    public Side mover() {
        return Side.toMoveAfter(stones());
    }

    /** Every legal move, by cell and then X before O; none once the game is over. */
    public List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>();
        if (fives() == 0) {
            for (Cell cell : emptyCells()) {
                moves.add(new Move(cell, Symbol.X));
                moves.add(new Move(cell, Symbol.O));
            }
        }
        return moves;
    }

    public Outcome outcome() {
        if (fives() != 0) {
            return Outcome.FIVE;
        }
        if (emptyBits() == 0) {
            return Outcome.FULL;
        }
        for (long line : LINES) {
            if ((line & xs) == 0 || (line & os) == 0) {
                return Outcome.OPEN;
            }
        }
        return Outcome.BLOCKED;
    }

    /** The cells of every completed five: one move can complete several, and six in a row holds two. */
    public List<Cell> winningCells() {
        return Cell.in(fives());
    }

    private long fives() {
        return fives(xs) | fives(os);
    }

    private static long fives(long stones) {
        long cells = 0;
        // Only a cell that starts five evenly spaced stones can start a line, and most boards have none.
        long starts = runs(stones, 1)
                | runs(stones, Cell.PER_ROW - 1)
                | runs(stones, Cell.PER_ROW)
                | runs(stones, Cell.PER_ROW + 1);
        if (starts != 0) {
            for (long line : LINES) {
                cells |= (line & ~stones) == 0 ? line : 0;
            }
        }
        return cells;
    }

    private static long runs(long stones, int step) {
        long pairs = stones & (stones >>> step);
        return pairs & (pairs >>> (2 * step)) & (stones >>> (4 * step));
    }

    /** The position in notation: 36 of {@code .XO}, row by row from a1. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(Cell.COUNT);
        for (Cell cell : Cell.ALL) {
            text.append(at(cell).map(Symbol::name).orElse("."));
        }
        return text.toString();
    }
}
