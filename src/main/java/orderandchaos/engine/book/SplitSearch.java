package orderandchaos.engine.book;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/**
 * Solves a board that is beyond one search by solving those after it, each once up to symmetry. With four corners alike
 * Chaos has one answer to each move on the edge, which the solver's ranking puts late.
 */
public final class SplitSearch {
    private static final long TABLE_BYTES = 64 << 20;

    private static final long FIRST_NODES = 1_000;

    /** The nodes for each board after a move, round by round, as multiples. Any that is still open is then split in turn. */
    private static final List<Integer> AFTER_ORDER = List.of(0, 1, 10);

    private static final List<Integer> AFTER_CHAOS = List.of(0, 1, 10, 100);

    private final long firstNodes;
    private final Solver solver;
    private final Map<Board, Side> winners = new HashMap<>();

    public SplitSearch(Weights weights) {
        this(weights, FIRST_NODES);
    }

    SplitSearch(Weights weights, long firstNodes) {
        this.firstNodes = firstNodes;
        this.solver = new Solver(weights, TABLE_BYTES);
    }

    /** The mover's winning move; empty if he loses. */
    public Optional<Move> win(Board board) {
        Map<Board, Move> open = new LinkedHashMap<>();
        solver.ranked(board).forEach(move -> open.putIfAbsent(Symmetry.canonical(board.play(move)), move));
        for (int multiple : board.mover() == Side.ORDER ? AFTER_ORDER : AFTER_CHAOS) {
            for (Board after : List.copyOf(open.keySet())) {
                Optional<Side> winner = search(after, multiple * firstNodes);
                if (winner.equals(Optional.of(board.mover()))) {
                    return Optional.ofNullable(open.get(after));
                }
                winner.ifPresent(opponent -> open.remove(after));
            }
        }
        return open.keySet().stream()
                .filter(after -> split(after) == board.mover())
                .findFirst()
                .map(open::get);
    }

    private Optional<Side> search(Board board, long nodes) {
        if (board.outcome().isOver()) {
            return board.outcome().winner();
        }
        if (!winners.containsKey(board)) {
            solver.solve(board, nodes).ifPresent(proof -> winners.put(board, proof.winner()));
        }
        return Optional.ofNullable(winners.get(board));
    }

    private Side split(Board board) {
        if (!winners.containsKey(board)) {
            winners.put(
                    board,
                    win(board).isPresent() ? board.mover() : board.mover().opponent());
        }
        return requireNonNull(winners.get(board));
    }
}
