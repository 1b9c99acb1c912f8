package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A position: the {@link Cell#bit} of every X and of every O. The number of stones says whose turn it is. */
public record Board(long xs, long os) {
    public static final Board EMPTY = new Board(0, 0);
    private static final long ALL_CELLS = (1L << Cell.COUNT) - 1;

    public Board {
        if ((xs & os) != 0 || ((xs | os) & ~ALL_CELLS) != 0) {
            throw new IllegalArgumentException("stones overlap or lie off the board");
        }
    }

    /** The position that these moves lead to from the empty board. */
    public static Board after(List<Move> moves) {
        Board board = EMPTY;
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
        for (Line line : Line.ALL) {
            if ((line.bits() & xs) == 0 || (line.bits() & os) == 0) {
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
        long cells = 0;
        for (Line line : Line.ALL) {
            if ((line.bits() & ~xs) == 0 || (line.bits() & ~os) == 0) {
                cells |= line.bits();
            }
        }
        return cells;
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
