package orderandchaos.engine.book;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import orderandchaos.engine.book.Book.Entry;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/**
 * Makes the {@link Book}: the boards of up to two stones, and whatever is slow to prove in the games that Order plays
 * from his own first moves. The same weights give the same book.
 */
public final class BookBuilder {
    /** A board that a new solver proves within this many nodes is left to it. */
    private static final long QUICK_NODES = 3_000;

    /** A board that takes more is left out, as is any result that depends on it. */
    private static final long MOST_NODES = 5_000_000;

    private static final long TABLE_BYTES = 64 << 20;

    private final Weights weights;
    private final Consumer<String> progress;
    private final Map<Board, Entry> entries = new HashMap<>();

    /** Kept from board to board, since neighbouring boards share much of their proofs. */
    private final Solver solver;

    BookBuilder(Weights weights, Consumer<String> progress) {
        this.weights = weights;
        this.progress = progress;
        this.solver = new Solver(weights, TABLE_BYTES);
    }

    public static Book build(Weights weights, Consumer<String> progress) {
        BookBuilder builder = new BookBuilder(weights, progress);
        List<Move> openings = new ArrayList<>();
        for (Move move : Board.EMPTY.legalMoves()) {
            Board first = Board.EMPTY.play(move);
            if (first.equals(Symmetry.canonical(first))) {
                boolean wins = builder.addWithReplies(first).equals(Optional.of(Side.ORDER));
                progress.accept("solved the replies to " + move);
                // A first move on the edge wins too, but by far larger proofs and longer games.
                if (wins && !isOnEdge(move.cell())) {
                    openings.add(move);
                    builder.followOrderFrom(first);
                }
            }
        }
        builder.entries.put(Board.EMPTY, new Entry(Side.ORDER, openings));
        return builder.book();
    }

    Book book() {
        return Book.of(entries);
    }

    /** Adds a canonical board with Chaos to move and all that he can reach from it, and returns its winner. */
    Optional<Side> addWithReplies(Board board) {
        List<Move> wins = new ArrayList<>();
        boolean allKnown = true;
        for (Move reply : repliesShortOfFive(board)) {
            Optional<Entry> after = add(Symmetry.canonical(board.play(reply)));
            allKnown &= after.isPresent();
            if (after.isPresent() && after.get().winner() == Side.CHAOS) {
                wins.add(reply);
            }
        }
        if (allKnown || !wins.isEmpty()) {
            entries.put(board, new Entry(wins.isEmpty() ? Side.ORDER : Side.CHAOS, wins));
        }
        return Optional.ofNullable(entries.get(board)).map(Entry::winner);
    }

    /** From a board that Chaos has lost: adds his replies that are slow to prove, and goes on from each book move. */
    private void followOrderFrom(Board board) {
        List<Board> replies = repliesShortOfFive(board).stream()
                .map(reply -> Symmetry.canonical(board.play(reply)))
                .distinct()
                .toList();
        for (Board reply : replies) {
            if (entries.containsKey(reply) || !isQuick(reply)) {
                Move win = add(reply).orElseThrow().moves().get(0);
                if (reply.stones() < Book.MOST_STONES) {
                    followOrderFrom(reply.play(win));
                }
            }
            if (board.stones() == 1) {
                progress.accept(entries.size() + " boards in the book");
            }
        }
    }

    /** Adds a canonical board with Order to move and, if he wins, the board after his move. */
    private Optional<Entry> add(Board board) {
        if (!entries.containsKey(board)) {
            solver.solve(board, MOST_NODES).ifPresent(proof -> {
                entries.put(
                        board, new Entry(proof.winner(), proof.move().stream().toList()));
                proof.move()
                        .map(win -> Symmetry.canonical(board.play(win)))
                        .filter(after -> after.stones() <= Book.MOST_STONES)
                        .ifPresent(after -> entries.put(after, new Entry(Side.ORDER, List.of())));
            });
        }
        return Optional.ofNullable(entries.get(board));
    }

    private static List<Move> repliesShortOfFive(Board board) {
        return board.legalMoves().stream()
                .filter(reply -> board.play(reply).outcome() != Outcome.FIVE)
                .toList();
    }

    private boolean isQuick(Board board) {
        return new Solver(weights, TABLE_BYTES).solve(board, QUICK_NODES).isPresent();
    }

    private static boolean isOnEdge(Cell cell) {
        int last = Cell.PER_ROW - 1;
        return cell.column() % last == 0 || cell.row() % last == 0;
    }
}
