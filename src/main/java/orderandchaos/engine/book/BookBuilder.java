package orderandchaos.engine.book;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symmetry;

/**
 * Makes the {@link Book}. Only its fullest boards are searched, and the others follow from them. Each search has a new
 * solver, so the same weights give the same book however often the work is interrupted.
 */
public final class BookBuilder {
    private static final long TABLE_BYTES = 64 << 20;
    private static final long FIRST_NODES = 100_000;

    /** A board that needs more in one round is left to a {@link SplitSearch}. */
    private static final long MOST_NODES = 12_800_000;

    private static final int OTHER_MOVES = 7;
    private static final int BOARDS_PER_REPORT = 500;
    private static final Pattern LINE = Pattern.compile("([.XO]{36}) ([a-f][1-6][XO]|---)\n");

    private final Weights weights;
    private final Path journal;
    private final Consumer<String> progress;

    /** For each position, the mover's winning move or {@link Book#NO_WIN}. */
    private final Map<String, String> wins = new TreeMap<>();

    /** Each search's result is added to the journal at once, and a board that is already there is not searched. */
    public BookBuilder(Weights weights, Path journal, Consumer<String> progress) {
        this.weights = weights;
        this.journal = journal;
        this.progress = progress;
    }

    /** The book's file. */
    public byte[] build() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text(Board.EMPTY, Book.MOST_STONES).getBytes(US_ASCII));
        }
        return bytes.toByteArray();
    }

    /** The lines for all boards within that many moves of the start, none of which may end the game. */
    String text(Board start, int moves) throws IOException {
        readJournal();
        add(List.of(Symmetry.canonical(start)), moves);
        StringBuilder text = new StringBuilder();
        wins.forEach((position, win) -> text.append(line(position, win)));
        return text.toString();
    }

    private void add(List<Board> boards, int moves) throws IOException {
        if (moves == 0) {
            search(boards);
            return;
        }
        add(
                boards.stream()
                        .flatMap(board -> board.legalMoves().stream().map(board::play))
                        .map(Symmetry::canonical)
                        .distinct()
                        .toList(),
                moves - 1);
        Solver solver = new Solver(weights, TABLE_BYTES);
        for (Board board : boards) {
            wins.put(
                    board.toString(),
                    text(solver.ranked(board).stream()
                            .filter(move -> loses(board.play(move)))
                            .findFirst()));
        }
    }

    private boolean loses(Board board) {
        return Book.NO_WIN.equals(wins.get(Symmetry.canonical(board).toString()));
    }

    private void search(List<Board> boards) throws IOException {
        for (Board board : boards) {
            if (!wins.containsKey(board.toString())) {
                String win = text(solve(board));
                wins.put(board.toString(), win);
                Files.writeString(journal, line(board.toString(), win), US_ASCII, CREATE, APPEND);
                if (wins.size() % BOARDS_PER_REPORT == 0) {
                    progress.accept("solved " + wins.size() + " of " + boards.size() + " boards");
                }
            }
        }
    }

    /** The best-ranked move can take a thousand times the nodes of another win, so the next few get turns as well. */
    private Optional<Move> solve(Board board) {
        Solver solver = new Solver(weights, TABLE_BYTES);
        for (long nodes = FIRST_NODES; nodes <= MOST_NODES; nodes *= 2) {
            Optional<Proof> proof = solver.solve(board, nodes);
            if (proof.isPresent()) {
                return proof.get().move();
            }
            for (Move move :
                    solver.ranked(board).stream().skip(1).limit(OTHER_MOVES).toList()) {
                if (solver.solveAfter(board, move, nodes / 2).map(Proof::winner).equals(Optional.of(board.mover()))) {
                    return Optional.of(move);
                }
            }
        }
        progress.accept("splitting " + board + ", which is unsolved in " + solver.nodes() + " nodes");
        return new SplitSearch(weights).win(board);
    }

    private static String text(Optional<Move> win) {
        return win.map(Move::toString).orElse(Book.NO_WIN);
    }

    /** Drops a last line that was cut short. */
    private void readJournal() throws IOException {
        if (!Files.exists(journal)) {
            return;
        }
        String text = Files.readString(journal, ISO_8859_1);
        for (int start = 0; start < text.length(); start += Book.LINE_LENGTH) {
            Matcher line = LINE.matcher(text).region(start, text.length());
            if (line.lookingAt()) {
                wins.put(line.group(1), line.group(2));
            } else if (line.hitEnd()) {
                try (FileChannel file = FileChannel.open(journal, WRITE)) {
                    file.truncate(start);
                }
            } else {
                throw new IOException(journal + " is not part of a book: move it away to start again");
            }
        }
    }

    private static String line(String position, String win) {
        return position + " " + win + "\n";
    }
}
