package orderandchaos.rules;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One of the 16 ways to turn, mirror or recolour a board without changing who wins it. */
public record Symmetry(boolean mirrorColumns, boolean mirrorRows, boolean transpose, boolean swapSymbols) {
    /** The identity comes first. */
    public static final List<Symmetry> ALL = IntStream.range(0, 16)
            .mapToObj(n -> new Symmetry((n & 1) != 0, (n & 2) != 0, (n & 4) != 0, (n & 8) != 0))
            .toList();

    private static final Comparator<Board> BY_BITS =
            Comparator.comparingLong(Board::xs).thenComparingLong(Board::os);

    /** The one board that stands for all of this board's images. */
    public static Board canonical(Board board) {
        return ALL.stream().map(symmetry -> symmetry.apply(board)).min(BY_BITS).orElseThrow();
    }

    public Cell apply(Cell cell) {
        int column = mirrorColumns ? Cell.PER_ROW - 1 - cell.column() : cell.column();
        int row = mirrorRows ? Cell.PER_ROW - 1 - cell.row() : cell.row();
        int index = transpose ? column * Cell.PER_ROW + row : row * Cell.PER_ROW + column;
        return Cell.ALL.get(index);
    }

    public Move apply(Move move) {
        return new Move(apply(move.cell()), swapSymbols ? move.symbol().opposite() : move.symbol());
    }

    public Board apply(Board board) {
        long first = moveBits(board.xs());
        long second = moveBits(board.os());
        return swapSymbols ? new Board(second, first) : new Board(first, second);
    }

    private long moveBits(long bits) {
        long image = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            image |= apply(Cell.ALL.get(Long.numberOfTrailingZeros(rest))).bit();
        }
        return image;
    }
}
