package orderandchaos.engine.bench;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import orderandchaos.engine.Engine;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/** Measures the search for distances: on the labelled boards, and on the empty board. */
record DistanceBench(Engine engine, BenchOutput report) {
    private static final long NODES_FROM_ABOVE = 10_000_000;
    private static final Duration TIME_FOR_THE_EMPTY_BOARD = Duration.ofHours(2);
    private static final long MOST_TABLE_BYTES = 4L << 30;

    /** Fewer moves are ruled out too quickly to report on each opening. */
    private static final int REPORTED_FROM = 9;

    void labelled() {
        report.heading("Distance: the exact distance and every best move");
        report.row("%-9s%10s%s", "distance", "nodes", Times.HEADING);
        Times all = new Times();
        long total = 0;
        Map<Integer, List<LabelledDistance>> byDistance = LabelledDistance.all().stream()
                .collect(Collectors.groupingBy(LabelledDistance::distance, TreeMap::new, Collectors.toList()));
        for (List<LabelledDistance> boards : byDistance.values()) {
            Times times = new Times();
            long nodes = boards.stream()
                    .mapToLong(labelled -> times.time(() -> measure(labelled)).nodes())
                    .sum();
            report.row("%-9d%10d%s", boards.get(0).distance(), nodes, times);
            all.addAll(times);
            total += nodes;
        }
        report.row("%-9s%10d%s", "all", total, all);
    }

    /**
     * Bounds the shortest win: from above by the central opening, and from below by all six distinct openings. Each
     * result is printed once it is proven. The table takes half of the heap.
     */
    void emptyBoard() {
        report.heading("Distance: the empty board");
        Solver solver = new Solver(
                Weights.bundled(),
                Math.min(MOST_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 2));
        long start = Times.now();
        solver.stopAfterWorking(TIME_FOR_THE_EMPTY_BOARD);
        DistanceSolver distances = new DistanceSolver(Book.bundled(), solver);
        List<Move> openings = Notation.game("c3X c2X b2X c1X b1X a1X");
        Board central = Board.EMPTY.play(openings.get(0));
        distances.lower(central, NODES_FROM_ABOVE);
        int atMost = distances.known(central).atMost() + 1;
        proven(solver, start, openings.get(0) + " wins within " + atMost);
        for (int moves = 1; moves < atMost; moves++) {
            for (Move opening : openings) {
                Optional<Boolean> wins = distances.winsWithin(Board.EMPTY.play(opening), moves - 1, Engine.UNLIMITED);
                if (wins.isEmpty()) {
                    proven(
                            solver,
                            start,
                            "the distance is from " + moves + " to " + atMost + "; time ran out on " + opening);
                    return;
                }
                if (wins.get()) {
                    proven(solver, start, "the distance is " + moves + ", by " + opening);
                    return;
                }
                if (moves >= REPORTED_FROM) {
                    proven(solver, start, opening + " does not win in " + moves);
                }
            }
            proven(solver, start, "no opening wins in " + moves);
        }
        proven(solver, start, "the distance is " + atMost + ", by " + openings.get(0));
    }

    private void proven(Solver solver, long start, String result) {
        report.row("%s: %d nodes, %.0f s", result, solver.nodes(), (Times.now() - start) / 1e9);
    }

    private BestMoves measure(LabelledDistance labelled) {
        BestMoves best = engine.distance(labelled.board(), Engine.UNLIMITED);
        if (!labelled.matches(best)) {
            report.fault(labelled + " is not " + best);
        }
        return best;
    }
}
