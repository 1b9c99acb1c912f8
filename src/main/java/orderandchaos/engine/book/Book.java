package orderandchaos.engine.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;

/**
 * Proven results of early boards, one line each: the canonical position, its winner, and winning moves or {@code -}, as
 * {@code solve} prints them. A line is parsed only when it is looked up, so that loading is quick.
 */
public final class Book {
    private static final String FILE = "book.txt";

    /** No board with more stones is in a book. */
    static final int MOST_STONES = 8;

    /** {@code moves} has at least one winning move if the mover wins, though not all, and none if he loses. */
    public record Entry(Side winner, List<Move> moves) {}

    private final Map<String, String> lines;

    private Book(Map<String, String> lines) {
        this.lines = lines;
    }

    /** The book that comes with the program. */
    public static Book bundled() {
        try (InputStream in = Objects.requireNonNull(Book.class.getResourceAsStream(FILE), FILE)) {
            Map<String, String> lines = new HashMap<>();
            new String(in.readAllBytes(), US_ASCII)
                    .lines()
                    .forEach(line -> lines.put(line.substring(0, Cell.COUNT), line.substring(Cell.COUNT + 1)));
            return new Book(lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The boards must be canonical. */
    static Book of(Map<Board, Entry> entries) {
        Map<String, String> lines = new HashMap<>();
        entries.forEach((board, entry) -> {
            String moves = entry.moves().stream().map(Move::toString).collect(Collectors.joining(","));
            String winner = entry.winner().name().toLowerCase(Locale.ROOT);
            lines.put(board.toString(), winner + " " + (moves.isEmpty() ? "-" : moves));
        });
        return new Book(lines);
    }

    /** The entry as it applies to this board; on a symmetric board it has each move in all its images. */
    public Optional<Entry> find(Board board) {
        if (board.stones() > MOST_STONES) {
            return Optional.empty();
        }
        Orientation orientation = Orientation.of(board);
        return Optional.ofNullable(lines.get(orientation.canonical().toString()))
                .map(line -> parse(line.split(" ", 2), orientation));
    }

    /** Every board in the book, in the order of its file. */
    public List<Board> boards() {
        return lines.keySet().stream().sorted().map(Notation::board).toList();
    }

    public String text() {
        return lines.entrySet().stream()
                .map(line -> line.getKey() + " " + line.getValue() + "\n")
                .sorted()
                .collect(Collectors.joining());
    }

    private static Entry parse(String[] fields, Orientation orientation) {
        List<Move> moves = Arrays.stream(fields[1].split(","))
                .filter(word -> !word.equals("-"))
                .map(Notation::move)
                .flatMap(move -> orientation.waysBack().stream().map(back -> back.apply(move)))
                .distinct()
                .toList();
        return new Entry(Side.valueOf(fields[0].toUpperCase(Locale.ROOT)), moves);
    }
}
