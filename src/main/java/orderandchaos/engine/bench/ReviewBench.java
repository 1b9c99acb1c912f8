package orderandchaos.engine.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Hint;
import orderandchaos.engine.review.Outlook;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Reviews games between all the levels, and random ones: how accurate each level comes out, how much is proven, and how fast. */
final class ReviewBench {
    private static final List<Integer> FROM_STONES = List.of(0, 10, 16);
    private static final int BASELINE_FROM = 10;
    private static final long BASELINE_NODES = 800_000;
    private static final int SAMPLED_EVERY = 4;

    private final Engine engine;
    private final BenchOutput report;
    private final Times reviews = new Times();
    private final Times hints = new Times();
    private final Times outlooks = new Times();
    private final Map<Integer, Share> exact = new TreeMap<>();
    private final Map<Level, List<Review>> asOrder = new EnumMap<>(Level.class);
    private final Map<Level, List<Review>> asChaos = new EnumMap<>(Level.class);
    private Share known = Share.NONE;
    private Share knownAtRandom = Share.NONE;
    private Share exactAlone = Share.NONE;
    private Share exactHints = Share.NONE;
    private Share settledOutlooks = Share.NONE;

    ReviewBench(Engine engine, BenchOutput report) {
        this.engine = engine;
        this.report = report;
    }

    void run(int gamesPerPairing) {
        int games = gamesPerPairing * Level.values().length * Level.values().length;
        int played = 0;
        for (Level order : Level.values()) {
            for (Level chaos : Level.values()) {
                for (int game = 0; game < gamesPerPairing; game++) {
                    List<Move> moves = Contestant.of(engine, order).game(Contestant.of(engine, chaos), played);
                    Review review = review(moves);
                    asOrder.computeIfAbsent(order, level -> new ArrayList<>()).add(review);
                    asChaos.computeIfAbsent(chaos, level -> new ArrayList<>()).add(review);
                    sample(moves, played % SAMPLED_EVERY);
                    report.progress("games reviewed", ++played, games);
                }
            }
        }
        for (int game = 0; game < games; game++) {
            List<Move> moves = Contestant.RANDOM.game(Contestant.RANDOM, game);
            knownAtRandom = knownAtRandom.plus(knownWinners(new Reviewer(engine).review(moves, (settled, of) -> {})));
            report.progress("random games reviewed", game + 1, games);
        }
        print(games);
    }

    private Review review(List<Move> moves) {
        Review review = reviews.time(() -> new Reviewer(engine).review(moves, (settled, of) -> {}));
        for (int from : FROM_STONES) {
            review.steps().stream()
                    .skip(from)
                    .forEach(
                            step -> exact.merge(from, Share.NONE.and(step.mark().exact()), Share::plus));
        }
        known = known.plus(knownWinners(review));
        baseline(moves);
        return review;
    }

    private static Share knownWinners(Review review) {
        return new Share(
                (int) review.winners().stream().filter(Optional::isPresent).count(),
                review.steps().size());
    }

    /** The plain way to review: each position alone, on an equal share of the nodes, with nothing passed along. */
    private void baseline(List<Move> moves) {
        List<Distance> distances = IntStream.rangeClosed(BASELINE_FROM, moves.size())
                .mapToObj(stones -> Board.after(moves.subList(0, stones)))
                .map(board -> engine.withDistanceSolver(solver -> solver.measure(board, BASELINE_NODES / moves.size())))
                .toList();
        for (int after = 1; after < distances.size(); after++) {
            exactAlone = exactAlone.and(
                    distances.get(after - 1).isExact() && distances.get(after).isExact());
        }
    }

    private void sample(List<Move> moves, int first) {
        for (int stones = first; stones < moves.size(); stones += SAMPLED_EVERY) {
            Board board = Board.after(moves.subList(0, stones));
            exactHints = exactHints.and(
                    hints.time(() -> Hint.on(board, engine)).distance().isExact());
            settledOutlooks = settledOutlooks.and(
                    outlooks.time(() -> Outlook.on(board, engine)).isSettled());
        }
    }

    private void print(int games) {
        report.heading("Reviews of " + games + " games between the levels: mean accuracy");
        report.row("%-8s%10s%10s", "", "as Order", "as Chaos");
        for (Level level : Level.values()) {
            report.row(
                    "%-8s%10.1f%10.1f",
                    Contestant.of(engine, level).name(),
                    accuracy(asOrder.getOrDefault(level, List.of()), Side.ORDER),
                    accuracy(asChaos.getOrDefault(level, List.of()), Side.CHAOS));
        }
        report.heading("Reviews, hints and analyses: how much is exact");
        report.row("%-26s%s", "winner after a move", known);
        report.row("%-26s%s", "the same in random games", knownAtRandom);
        exact.forEach((from, share) -> report.row("%-26s%s", "marks from " + from + " stones", share));
        report.row("%-26s%s", "baseline from " + BASELINE_FROM + " stones", exactAlone);
        report.row("%-26s%s", "distance of a hint", exactHints);
        report.row("%-26s%s", "best moves of an analysis", settledOutlooks);
        report.heading("Reviews, hints and analyses: time");
        report.row("%-9s%10s%s", "", "p95 ms", Times.HEADING);
        report.row("%-9s%10.1f%s", "review", reviews.quantile(0.95), reviews);
        report.row("%-9s%10.1f%s", "hint", hints.quantile(0.95), hints);
        report.row("%-9s%10.1f%s", "analysis", outlooks.quantile(0.95), outlooks);
    }

    private static double accuracy(List<Review> games, Side side) {
        return games.stream()
                .flatMapToInt(review -> review.accuracy(side).stream())
                .average()
                .orElse(Double.NaN);
    }
}
