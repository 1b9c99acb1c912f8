package orderandchaos.engine.distance;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Measures distances, and keeps what it has proven about each board, so that a later question starts where an earlier
 * one ran out of nodes. The same questions in the same order get the same answers. It is for one thread.
 */
public final class DistanceSolver {
    /** Enough to rule out, on most boards, a win in four. */
    private static final long NODES_FOR_SHORT_WINS = 300;

    /** A proof that is not the shortest is found quickly or not at all. */
    private static final long NODES_FOR_A_BOUND = 5_000;

    private final Book book;
    private final Solver solver;
    private final Map<Board, Distance> distances = new HashMap<>();
    private final Map<Board, Move> bestMoves = new HashMap<>();

    public DistanceSolver(Book book, Solver solver) {
        this.book = book;
        this.solver = solver;
    }

    /** The nodes spent on all questions so far. */
    public long nodes() {
        return solver.nodes();
    }

    /** What is proven so far. */
    public Distance known(Board board) {
        return distances.computeIfAbsent(board, DistanceSolver::fromOutcome);
    }

    /** The mover's best move of those proven: Order's quickest win, or Chaos's longest defence. */
    public Optional<Move> bestKnown(Board board) {
        return Optional.ofNullable(bestMoves.get(board));
    }

    /** Every legal move, the most promising first. This is a guess. */
    public List<Move> ranked(Board board) {
        return solver.ranked(board);
    }

    /** Narrows the bounds as far as that many nodes allow. Distances up to 2 need none. */
    public Distance measure(Board board, long nodes) {
        SharedBudget budget = new SharedBudget(this, nodes);
        raise(board, Math.min(nodes / 4, NODES_FOR_SHORT_WINS));
        if (known(board).winner().isEmpty()) {
            findWinner(board, budget.left() / 2);
        }
        narrow(board, budget.left());
        return known(board);
    }

    /** As {@link #measure}, but without a search for the winner. */
    public void narrow(Board board, long nodes) {
        SharedBudget budget = new SharedBudget(this, nodes);
        raise(board, Math.min(nodes / 4, NODES_FOR_SHORT_WINS));
        if (known(board).isWonBy(Side.ORDER)) {
            lower(board, Math.min(budget.left() / 3, NODES_FOR_A_BOUND));
        }
        raise(board, budget.left());
    }

    /** As {@link #bestKnown}, but it searches for the move if the bound came from a neighbouring board. */
    public Optional<Move> findBest(Board board, long nodes) {
        Distance known = known(board);
        boolean asOrder = board.mover() == Side.ORDER;
        if (board.outcome().isOver() || (asOrder && !known.isWonBy(Side.ORDER))) {
            return Optional.empty();
        }
        if (!asOrder && known.atMost() == 0) {
            return board.legalMoves().stream().findFirst();
        }
        if (!bestMoves.containsKey(board) && (asOrder || known.atLeast() > 0)) {
            search(board, asOrder ? known.atMost() : Math.min(known.atLeast() - 1, Distance.movesLeft(board)), nodes);
        }
        return bestKnown(board);
    }

    /** Whether Order forces a five within that many moves; empty if the nodes run out. */
    public Optional<Boolean> winsWithin(Board board, int moves, long nodes) {
        Distance known = known(board);
        if (moves < known.atLeast() || moves >= known.atMost()) {
            return Optional.of(moves >= known.atMost());
        }
        return search(board, moves, nodes);
    }

    private Optional<Boolean> search(Board board, int moves, long nodes) {
        return solver.solveWithin(board, moves, nodes).map(proof -> {
            int atLeast = moves >= Distance.movesLeft(board) ? Distance.NEVER : moves + 1;
            boolean wins = proof.five().isPresent();
            learn(
                    board,
                    wins ? new Distance(0, proof.five().getAsInt()) : new Distance(atLeast, Distance.NEVER),
                    proof.move());
            return wins;
        });
    }

    /** Takes in a proven winner, with a move that wins for the mover if one is known. */
    public void learnWinner(Board board, Side winner, Optional<Move> win) {
        learn(board, Distance.wonBy(winner, board), win);
    }

    /** Shares bounds between a board and the board after a move: the best move is at least as good as this one. */
    public void link(Board board, Move move) {
        Board after = board.play(move);
        Distance worth = known(after).before(board.mover());
        if (board.mover() == Side.ORDER) {
            learn(board, new Distance(0, worth.atMost()), Optional.of(move));
            learn(after, new Distance(known(board).atLeast(), Distance.NEVER).plus(-1), Optional.empty());
        } else {
            learn(board, new Distance(worth.atLeast(), Distance.NEVER), Optional.of(move));
            learn(after, new Distance(0, known(board).atMost()), Optional.empty());
        }
        if (move.equals(bestMoves.get(board))) {
            learn(after, known(board).plus(board.mover() == Side.ORDER ? -1 : 0), Optional.empty());
        }
    }

    /** Rules out one distance after another, from the shortest, until one is a win or the nodes run out. */
    public void raise(Board board, long nodes) {
        SharedBudget budget = new SharedBudget(this, nodes);
        boolean answered = true;
        while (answered && !known(board).isExact()) {
            answered = winsWithin(board, known(board).atLeast(), budget.left()).isPresent();
        }
    }

    /** Looks for ever quicker wins. */
    public void lower(Board board, long nodes) {
        SharedBudget budget = new SharedBudget(this, nodes);
        boolean answered = true;
        while (answered && !known(board).isExact()) {
            int moves = Math.min(known(board).atMost() - 1, Distance.movesLeft(board));
            answered = winsWithin(board, moves, budget.left()).isPresent();
        }
    }

    private void findWinner(Board board, long nodes) {
        book.find(board)
                .ifPresentOrElse(
                        entry -> learnWinner(
                                board, entry.winner(), entry.moves().stream().findFirst()),
                        () -> solver.solve(board, nodes)
                                .ifPresent(proof -> learnWinner(board, proof.winner(), proof.move())));
    }

    /** The move, if given, proves the bound that favours the mover: the upper for Order, the lower for Chaos. */
    private void learn(Board board, Distance bounds, Optional<Move> move) {
        Distance before = known(board);
        Distance now = before.and(bounds);
        distances.put(board, now);
        boolean asOrder = board.mover() == Side.ORDER;
        boolean improves = asOrder ? now.atMost() < before.atMost() : now.atLeast() > before.atLeast();
        boolean matches = asOrder
                ? bounds.atMost() == now.atMost() && now.atMost() < Distance.NEVER
                : bounds.atLeast() == now.atLeast() && now.atLeast() > 0;
        if (improves) {
            bestMoves.remove(board);
        }
        if (matches) {
            move.ifPresent(best ->
                    bestMoves.computeIfAbsent(board, any -> Block.on(board).orElse(best)));
        }
    }

    private static Distance fromOutcome(Board board) {
        return switch (board.outcome()) {
            case FIVE -> Distance.exactly(0);
            case FULL, BLOCKED -> Distance.CHAOS_WINS;
            case OPEN -> Distance.UNKNOWN;
        };
    }
}
