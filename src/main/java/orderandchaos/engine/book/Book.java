package orderandchaos.engine.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;

/**
 * The winner of every board of up to four stones, as {@link BookBuilder} has found it.
 *
 * <p>The file has a line for each canonical board: its position, and a
 * move that wins for the mover or {@code ---}. Lines are sorted and equally long, so it is searched without parsing.
 */
public final class Book {
    public static final int MOST_STONES = 4;

    static final String NO_WIN = "---";
    static final int LINE_LENGTH = Cell.COUNT + " c3X\n".length();

    private static final String FILE = "book.gz";

    /** {@code moves} has at least one winning move if the mover wins, though not all, and none if he loses. */
    public record Entry(Side winner, List<Move> moves) {}

    private final String text;

    private Book(String text) {
        this.text = text;
    }

    /** The book that comes with the program. */
    public static Book bundled() {
        try (InputStream in = new GZIPInputStream(Objects.requireNonNull(Book.class.getResourceAsStream(FILE), FILE))) {
            return new Book(new String(in.readAllBytes(), US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty if the board is not in the book. On a symmetric board the entry has its move in all its images. */
    public Optional<Entry> find(Board board) {
        if (board.stones() > MOST_STONES) {
            return Optional.empty();
        }
        Orientation orientation = Orientation.of(board);
        return winOn(orientation.canonical().toString())
                .map(win -> win.equals(NO_WIN)
                        ? new Entry(board.mover().opponent(), List.of())
                        : new Entry(board.mover(), orientation.imagesOf(Notation.move(win))));
    }

    /** Every canonical board with that many stones. */
    public List<Board> boards(int stones) {
        return IntStream.range(0, text.length() / LINE_LENGTH)
                .mapToObj(this::position)
                .filter(position -> position.replace(".", "").length() == stones)
                .map(Notation::board)
                .toList();
    }

    private Optional<String> winOn(String position) {
        int low = 0;
        int high = text.length() / LINE_LENGTH;
        while (low < high) {
            int line = (low + high) / 2;
            int order = position(line).compareTo(position);
            if (order == 0) {
                return Optional.of(text.substring(line * LINE_LENGTH + Cell.COUNT + 1, (line + 1) * LINE_LENGTH - 1));
            } else if (order < 0) {
                low = line + 1;
            } else {
                high = line;
            }
        }
        return Optional.empty();
    }

    private String position(int line) {
        return text.substring(line * LINE_LENGTH, line * LINE_LENGTH + Cell.COUNT);
    }
}
