package orderandchaos.engine.solver;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/**
 * Proves who wins boards whose game is not over. An answer is exact, or empty if the nodes allowed for it ran out. A
 * solver remembers what it has proven, so the same questions in the same order cost the same and get the same answers.
 */
public final class Solver {
    private final Budget budget = new Budget();
    private final WinnerSearch search;
    private final DistanceSearch distanceSearch;

    /** The solver takes memory as it needs it: up to that many bytes for winners, and as many for distances. */
    public Solver(Weights weights, long bytes) {
        search = new WinnerSearch(weights, bytes, budget, (node, mover) -> {});
        distanceSearch = new DistanceSearch(weights, bytes, budget);
    }

    /** The nodes spent on all questions so far. */
    public long nodes() {
        return budget.spent();
    }

    /** Makes every search give up once that much time has passed, whatever nodes are left. */
    public void stopAfter(Duration time) {
        budget.stopAfter(TimeUnit.NANOSECONDS.convert(time), System::nanoTime);
    }

    /** As {@link #stopAfter}, in the calling thread's processor time, so that a busy machine makes an answer later but no worse. */
    public void stopAfterWorking(Duration time) {
        budget.stopAfter(time.toNanos(), ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
    }

    /** The winner, with a winning move if that is the mover. */
    public Optional<Proof> solve(Board board, long nodes) {
        start(board, nodes);
        try {
            Node root = search.solve(board.mover());
            boolean moverWins = winner(root) == board.mover();
            return Optional.of(proof(root, moverWins ? Optional.of(onBoard(root, board)) : Optional.empty()));
        } catch (Budget.Exhausted e) {
            return Optional.empty();
        }
    }

    /** The winner after a legal move. */
    public Optional<Proof> solveAfter(Board board, Move move, long nodes) {
        start(board, nodes);
        try {
            return Optional.of(proof(search.solveAfter(Moves.of(move), board.mover()), Optional.empty()));
        } catch (Budget.Exhausted e) {
            return Optional.empty();
        }
    }

    /** Whether Order can force a five within that many of his own moves. Up to two take no nodes. */
    public Optional<DistanceProof> solveWithin(Board board, int moves, long nodes) {
        allow(board, nodes);
        try {
            Node root = distanceSearch.solve(board, moves);
            return Optional.of(new DistanceProof(
                    root.zone != 0 ? OptionalInt.of(root.length) : OptionalInt.empty(),
                    winner(root) == board.mover() ? Optional.of(Moves.toMove(root.move)) : Optional.empty()));
        } catch (Budget.Exhausted e) {
            return Optional.empty();
        }
    }

    /** Every legal move, the most promising first. This is a guess, and costs no nodes. */
    public List<Move> ranked(Board board) {
        Node root = start(board, 0);
        root.moves.clear();
        board.legalMoves().forEach(move -> root.moves.add(Moves.of(move)));
        search.rank(root, board.mover(), board.emptyBits());
        List<Move> ranked = new ArrayList<>();
        while (root.moves.size() > 0) {
            ranked.add(Moves.toMove(root.moves.takeBest()));
        }
        return ranked;
    }

    private Node start(Board board, long nodes) {
        allow(board, nodes);
        return search.start(Position.aliveOn(board), board.emptyBits());
    }

    private void allow(Board board, long nodes) {
        if (board.outcome().isOver()) {
            throw new IllegalArgumentException("the game is over in " + board);
        }
        budget.allow(nodes);
    }

    private static Side winner(Node node) {
        return node.zone != 0 ? Side.ORDER : Side.CHAOS;
    }

    private static Proof proof(Node node, Optional<Move> move) {
        return new Proof(winner(node), move, node.length, node.size);
    }

    private static Move onBoard(Node root, Board board) {
        if (root.move != Moves.PASS) {
            return Moves.toMove(root.move);
        }
        int dead = Geometry.lowest(board.emptyBits() & ~root.position.cells());
        return new Move(Cell.ALL.get(dead), Symbol.X);
    }
}
