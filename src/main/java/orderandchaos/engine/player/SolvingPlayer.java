package orderandchaos.engine.player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.book.Orientation;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Plays a proven win if the book or the solver has one, and otherwise the {@link TrickiestMove}.
 *
 * @param nodes the budget for finding a win
 * @param openingNodes that budget for Chaos in the opening, where he is nearly always lost and proofs are costly
 * @param refutingNodes what Chaos then has for the {@link UnrefutedMove}, if the opening is still unsolved
 */
public record SolvingPlayer(long nodes, long openingNodes, long refutingNodes) {
    public static final SolvingPlayer PERFECT = new SolvingPlayer(120_000, 15_000, 150_000);

    /** Every first move wins, but those on the edge by far larger proofs and longer games. */
    public static final List<Move> OPENINGS = Board.EMPTY.legalMoves().stream()
            .filter(move -> Perfect.isCentral(move.cell()))
            .toList();

    private static final int OPENING_STONES = 8;

    /** Only for Chaos: Order's proof is what makes him unbeatable, so a slow machine must not cut it short. */
    static final Duration TIME_LIMIT = Duration.ofMillis(900);

    // Looking for a better win than the first: a few nodes for the best-ranked moves, and one for each other.
    private static final int PROMISING_MOVES = 5;
    private static final int NODES_PER_PROMISING_MOVE = 60;
    private static final int NODES_PER_OTHER_MOVE = 1;

    /** {@code winner} is empty if the budget proved nothing; if it is the mover, the move is proven to win. */
    public record Choice(Move move, Optional<Side> winner) {}

    /** The solver must be new, or what it remembers could change the move. */
    public Choice choose(Solver solver, Book book, Board board, RandomGenerator random) {
        // All images of a board get the same search, so the benchmark's check of one proof covers them all.
        Orientation orientation = Orientation.of(board);
        Choice choice = chooseOnCanonical(solver, book, orientation.canonical(), random);
        return new Choice(oneOf(orientation.waysBack(), random).apply(choice.move()), choice.winner());
    }

    private Choice chooseOnCanonical(Solver solver, Book book, Board board, RandomGenerator random) {
        if (board.mover() == Side.CHAOS) {
            solver.stopAfterWorking(TIME_LIMIT);
        }
        if (board.equals(Board.EMPTY)) {
            return new Choice(oneOf(OPENINGS, random), book.find(board).map(Book.Entry::winner));
        }
        Optional<Book.Entry> entry = book.find(board);
        if (entry.isPresent()) {
            List<Move> wins = entry.get().moves();
            Move move = wins.isEmpty() ? TrickiestMove.choose(solver, board, random) : oneOf(wins, random);
            return new Choice(move, Optional.of(entry.get().winner()));
        }
        boolean opening = board.mover() == Side.CHAOS && board.stones() < OPENING_STONES;
        Optional<Proof> proof = solver.solve(board, opening ? openingNodes : nodes);
        if (proof.isEmpty() && opening && refutingNodes > 0) {
            return UnrefutedMove.choose(solver, board, refutingNodes);
        }
        Move move = proof.flatMap(Proof::move)
                .map(win -> oneOf(bestWins(solver, board, win, proof.get().length()), random))
                .orElseGet(() -> TrickiestMove.choose(solver, board, random));
        return new Choice(move, proof.map(Proof::winner));
    }

    /** Order's quickest among the wins that are cheap to prove; for Chaos, whose wins all fill the board, any. */
    private static List<Move> bestWins(Solver solver, Board board, Move known, int length) {
        boolean asOrder = board.mover() == Side.ORDER;
        List<Move> best = new ArrayList<>(List.of(known));
        int shortest = length - 1;
        List<Move> ranked = solver.ranked(board);
        for (int rank = 0; rank < (asOrder ? ranked.size() : Math.min(ranked.size(), PROMISING_MOVES)); rank++) {
            Move move = ranked.get(rank);
            Optional<Proof> win = solver.solveAfter(
                            board, move, rank < PROMISING_MOVES ? NODES_PER_PROMISING_MOVE : NODES_PER_OTHER_MOVE)
                    .filter(proof -> proof.winner() == board.mover());
            if (win.isEmpty() || (asOrder && win.get().length() > shortest)) {
                continue;
            }
            if (asOrder && win.get().length() < shortest) {
                shortest = win.get().length();
                best.clear();
            }
            if (!best.contains(move)) {
                best.add(move);
            }
        }
        return best;
    }

    private static <T> T oneOf(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
