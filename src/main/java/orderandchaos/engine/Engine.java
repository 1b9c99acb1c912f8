package orderandchaos.engine;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.engine.distance.Block;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.player.HardPlayer;
import orderandchaos.engine.player.Perfect;
import orderandchaos.engine.player.RungPlayer;
import orderandchaos.engine.player.ScoringPlayer;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/**
 * Chooses moves and solves boards. Thread-safe; an answer never depends on what else was or is being searched, because
 * each search starts with an empty table of its own.
 *
 * <p>Budgets count nodes, of which a core searches about 200,000 a second. Most boards of 12 stones or more need under
 * a hundred.
 */
public final class Engine {
    /** A budget that never runs out. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    /** Each may grow to an equal share of the memory; any further search waits for its turn. */
    private static final int SEARCHES_AT_ONCE = 4;

    private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

    /** Loaded by the first search. */
    private static final class Bundled {
        static final Weights WEIGHTS = Weights.bundled();
        static final Book BOOK = Book.bundled();
    }

    private final Semaphore searches = new Semaphore(SEARCHES_AT_ONCE, true);
    private final long bytesPerSearch;

    public Engine(EngineSettings settings) {
        bytesPerSearch = ((long) settings.tableMib() << 20) / SEARCHES_AT_ONCE;
    }

    /**
     * The move that this level makes, in a game that is not over. The same arguments give the same move, unless the
     * processor is so slow that a search reaches its time limit.
     */
    public Move choose(Board board, Level level, long seed) {
        SplittableRandom random = randomFor(board, seed);
        return winInOne(board, random)
                .or(() -> level == Level.EASY ? Optional.empty() : Block.on(board))
                .orElseGet(() -> switch (level) {
                    case EASY -> ScoringPlayer.EASY.choose(board, random);
                    case MEDIUM -> ScoringPlayer.MEDIUM.choose(board, random);
                    case HARD -> withSolver(solver -> HardPlayer.choose(solver, Bundled.BOOK, board, random));
                    case PERFECT -> choosePerfectly(board, seed).move();
                });
    }

    /** The move that this opponent on the ladder makes. */
    public Move choose(Board board, Rung rung, long seed) {
        if (rung.isLast()) {
            return choose(board, Level.PERFECT, seed);
        }
        SplittableRandom random = randomFor(board, seed);
        RungPlayer player = RungPlayer.onRung(rung.number());
        return winInOne(board, random)
                .orElseGet(() ->
                        withSolver(bytesPerSearch / 2, solver -> player.choose(solver, Bundled.BOOK, board, random)));
    }

    /** The perfect level's move, with what it proved on the way. */
    public Perfect.Choice choosePerfectly(Board board, long seed) {
        SplittableRandom random = randomFor(board, seed);
        return withSolver(bytesPerSearch / 2, solver -> Perfect.choose(solver, Bundled.BOOK, board, random));
    }

    /** The winner and, if that is the mover, one winning move, as far as that many nodes prove them. */
    public Solution solve(Board board, long nodes) {
        return query(board, nodes, FOREVER, WinnerQuery::oneMove);
    }

    /** With a time limit in place of the nodes, so whether there is an answer depends on the machine. */
    public Solution solve(Board board, Duration time) {
        return query(board, UNLIMITED, time, WinnerQuery::oneMove);
    }

    /** The winner and every winning move in the order of {@link Board#legalMoves}, or else nothing. */
    public Solution solveAllMoves(Board board, long nodes) {
        return query(board, nodes, FOREVER, WinnerQuery::allMoves);
    }

    /** With a time limit in place of the nodes, so whether there is an answer depends on the machine. */
    public Solution solveAllMoves(Board board, Duration time) {
        return query(board, UNLIMITED, time, WinnerQuery::allMoves);
    }

    /** How soon Order wins, and by which moves, as far as that many nodes prove it. */
    public BestMoves distance(Board board, long nodes) {
        return withDistanceSolver(distances -> BestMoves.on(board, distances, nodes));
    }

    /** With a time limit in place of the nodes, so how much is proven depends on the machine. */
    public BestMoves distance(Board board, Duration time) {
        return withSolver(bytesPerSearch / 2, solver -> {
            solver.stopAfter(time);
            return BestMoves.on(board, new DistanceSolver(Bundled.BOOK, solver), UNLIMITED);
        });
    }

    /** Asks a new {@link DistanceSolver} several questions, which share their proofs. It counts as one search. */
    public <T> T withDistanceSolver(Function<DistanceSolver, T> questions) {
        return withSolver(bytesPerSearch / 2, solver -> questions.apply(new DistanceSolver(Bundled.BOOK, solver)));
    }

    private static Optional<Move> winInOne(Board board, SplittableRandom random) {
        List<Move> wins = board.legalMoves().stream()
                .filter(move -> board.play(move).outcome().winner().equals(Optional.of(board.mover())))
                .toList();
        return wins.isEmpty() ? Optional.empty() : Optional.of(wins.get(random.nextInt(wins.size())));
    }

    private static SplittableRandom randomFor(Board board, long seed) {
        if (board.outcome().isOver()) {
            throw new IllegalArgumentException("the game is over in " + board);
        }
        // Mixing in the board keeps one seed from drawing the same numbers at every move of a game.
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + 31 * board.xs() - board.os());
    }

    private Solution query(Board board, long nodes, Duration time, Function<WinnerQuery, Solution> question) {
        if (board.outcome().isOver()) {
            return new Solution(board.outcome().winner(), List.of(), 0);
        }
        return withSolver(solver -> {
            solver.stopAfter(time);
            return question.apply(new WinnerQuery(Bundled.BOOK, solver, board, nodes));
        });
    }

    private <T> T withSolver(Function<Solver, T> search) {
        return withSolver(bytesPerSearch, search);
    }

    /** A search for distances fills two tables, and so gives each half of its share. */
    private <T> T withSolver(long bytesPerTable, Function<Solver, T> search) {
        searches.acquireUninterruptibly();
        try {
            return search.apply(new Solver(Bundled.WEIGHTS, bytesPerTable));
        } finally {
            searches.release();
        }
    }
}
