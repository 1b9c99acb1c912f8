package orderandchaos.engine.bench;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.book.SplitSearch;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/** Proves Chaos's wins in the book again without it, and measures how many early wins Perfect takes as Chaos. */
final class OpeningBench {
    private static final long MOST_NODES = 3_000_000;

    /** Only a {@link SplitSearch} proves it, in many minutes. */
    private static final Board CORNERS = Symmetry.canonical(Board.after(Notation.game("a1X a6X f1X f6X")));

    private final Book book = Book.bundled();
    private final Weights weights = Weights.bundled();
    private final Engine engine;
    private final BenchOutput report;

    OpeningBench(Engine engine, BenchOutput report) {
        this.engine = engine;
        this.report = report;
    }

    void book() {
        report.heading("Book: boards that Chaos wins, up to symmetry");
        for (int stones = 0; stones <= Book.MOST_STONES; stones++) {
            report.row(
                    "%d stones: %d of %d",
                    stones, wonByChaos(stones).size(), book.boards(stones).size());
        }
        report.row("%-34s%s", "of 4 stones but corners, proven", provenAgain());
        report.row("%-34s%s", "of 3 stones, taken by Perfect", takenAtThreeStones());
    }

    void corners() {
        report.heading("Book: four corners alike");
        long start = Times.now();
        Side winner = new SplitSearch(weights).win(CORNERS).isPresent() ? Side.ORDER : Side.CHAOS;
        check(isWonByChaos(CORNERS) == (winner == Side.CHAOS), "the search disagrees with the book in " + CORNERS);
        report.row("won by %s, in %.0f s", winner, (Times.now() - start) / 1e9);
    }

    /** Each is searched in another orientation than the book's, so by another path. */
    private Share provenAgain() {
        List<Board> boards = wonByChaos(Book.MOST_STONES).stream()
                .filter(board -> !board.equals(CORNERS))
                .toList();
        SplittableRandom random = new SplittableRandom(0);
        Share proven = Share.NONE;
        for (Board canonical : boards) {
            Board board =
                    Symmetry.ALL.get(random.nextInt(1, Symmetry.ALL.size())).apply(canonical);
            proven = proven.and(check(winner(board) == Side.CHAOS, "the search disagrees with the book in " + board));
            report.progress("boards proven", proven.trials(), boards.size());
        }
        return proven;
    }

    /** A move that takes the win leads to one of the boards that {@link #provenAgain} checks. */
    Share takenAtThreeStones() {
        Share taken = Share.NONE;
        for (Board board : wonByChaos(3)) {
            Board after = board.play(engine.choose(board, Level.PERFECT, taken.trials()));
            taken = taken.and(check(isWonByChaos(after), "Perfect misses the win in " + board));
        }
        return taken;
    }

    void fiveStones(int boards) {
        report.heading("Perfect as Chaos: wins taken, of those on " + boards + " random boards of five stones");
        Share taken = Share.NONE;
        int unsolved = 0;
        for (int seed = 0; seed < boards; seed++) {
            Board board =
                    Board.after(Contestant.RANDOM.game(Contestant.RANDOM, seed).subList(0, 5));
            Optional<Side> winner = engine.solve(board, MOST_NODES).winner();
            unsolved += winner.isEmpty() ? 1 : 0;
            if (winner.equals(Optional.of(Side.CHAOS))) {
                Board after = board.play(engine.choose(board, Level.PERFECT, seed));
                boolean kept = engine.solve(after, MOST_NODES).winner().equals(winner);
                taken = taken.and(kept);
                if (!kept) {
                    report.row("missed in %s", board);
                }
            }
            report.progress("boards, with " + taken.successes() + " of " + taken.trials() + " taken", seed + 1, boards);
        }
        report.row("%s; %d boards unsolved in %d nodes", taken, unsolved, MOST_NODES);
    }

    private boolean check(boolean holds, String fault) {
        if (!holds) {
            report.fault(fault);
        }
        return holds;
    }

    private List<Board> wonByChaos(int stones) {
        return book.boards(stones).stream().filter(this::isWonByChaos).toList();
    }

    private boolean isWonByChaos(Board board) {
        return book.find(board).map(Book.Entry::winner).equals(Optional.of(Side.CHAOS));
    }

    private Side winner(Board board) {
        return new Solver(weights, Bench.TABLE_BYTES)
                .solve(board, Engine.UNLIMITED)
                .orElseThrow()
                .winner();
    }
}
