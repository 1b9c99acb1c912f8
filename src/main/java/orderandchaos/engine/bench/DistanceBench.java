package orderandchaos.engine.bench;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import orderandchaos.engine.Engine;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.distance.SharedBudget;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/** Measures the search for distances: on the labelled boards, and on the empty board. */
record DistanceBench(Engine engine, BenchOutput report) {
    private static final long TABLE_BYTES = 96 << 20;
    private static final long NODES_FROM_ABOVE = 10_000_000;
    private static final long NODES_FROM_BELOW = 200_000_000;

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

    /** Bounds the shortest win: from above by the central opening, and from below by all six distinct openings. */
    void emptyBoard() {
        report.heading("Distance: the empty board");
        DistanceSolver distances = new DistanceSolver(Book.bundled(), new Solver(Weights.bundled(), TABLE_BYTES));
        List<Move> openings = Notation.game("c3X c2X b2X c1X b1X a1X");
        Board central = Board.EMPTY.play(openings.get(0));
        distances.lower(central, NODES_FROM_ABOVE);
        int atMost = distances.known(central).atMost() + 1;
        report.row("%s wins in at most %d moves: %d nodes", openings.get(0), atMost, distances.nodes());
        SharedBudget budget = new SharedBudget(distances, NODES_FROM_BELOW);
        for (int moves = 1; moves < atMost; moves++) {
            for (Move opening : openings) {
                Optional<Boolean> wins = distances.winsWithin(Board.EMPTY.play(opening), moves - 1, budget.left());
                if (wins.isEmpty()) {
                    report.row("the distance is from %d to %d: the nodes ran out on %s", moves, atMost, opening);
                    return;
                }
                if (wins.get()) {
                    report.row("the distance is %d, by %s: %d nodes", moves, opening, distances.nodes());
                    return;
                }
                report.progress("openings without a win in " + moves, openings.indexOf(opening) + 1, openings.size());
            }
            report.row("no opening wins in %d: %d nodes", moves, distances.nodes());
        }
        report.row("the distance is %d, by %s", atMost, openings.get(0));
    }

    private BestMoves measure(LabelledDistance labelled) {
        BestMoves best = engine.distance(labelled.board(), Engine.UNLIMITED);
        if (!labelled.matches(best)) {
            report.fault(labelled + " is not " + best);
        }
        return best;
    }
}
