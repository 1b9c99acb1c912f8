package orderandchaos.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Hint;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.engine.review.Step;
import orderandchaos.engine.review.Threat;
import orderandchaos.picture.BoardPicture;
import orderandchaos.picture.Replay;
import orderandchaos.picture.Timeline;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Times hints, reviews and pictures on seeded games between all levels. The argument is the games for each pairing. */
public final class ReviewBenchmark {
    private static final int LATE = 13;
    private static final int SAMPLED_EVERY = 4;

    private final Engine engine = new Engine(EngineSettings.DEFAULT);
    private final Timings hints = new Timings();
    private final Timings reviews = new Timings();
    private final Timings baseline = new Timings();
    private final Timings pngs = new Timings();
    private final Timings gifs = new Timings();
    private final Share provenHints = new Share();
    private final Share proven = new Share();
    private final Share provenLate = new Share();
    private final Share provenByBaseline = new Share();
    private final Share betterMoves = new Share();
    private int largestGif;

    private static final class Share {
        private int yes;
        private int all;

        void add(boolean holds) {
            yes += holds ? 1 : 0;
            all++;
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%d of %d (%.1f%%)", yes, all, 100.0 * yes / all);
        }
    }

    public static void main(String[] args) {
        int gamesPerPairing = args.length == 0 ? 1 : Integer.parseInt(args[0]);
        ReviewBenchmark warmUp = new ReviewBenchmark();
        warmUp.measure(warmUp.game(Level.MEDIUM, Level.HARD, -1), 0);

        ReviewBenchmark benchmark = new ReviewBenchmark();
        int seed = 0;
        for (Level order : Level.values()) {
            for (Level chaos : Level.values()) {
                for (int game = 0; game < gamesPerPairing; game++, seed++) {
                    benchmark.measure(benchmark.game(order, chaos, seed), seed % SAMPLED_EVERY);
                }
            }
        }
        benchmark.print();
    }

    private List<Move> game(Level order, Level chaos, long seed) {
        List<Move> moves = new ArrayList<>();
        for (Board board = Board.EMPTY; !board.outcome().isOver(); board = Board.after(moves)) {
            moves.add(engine.choose(board, board.mover() == Side.ORDER ? order : chaos, seed));
        }
        return moves;
    }

    private void measure(List<Move> moves, int firstSample) {
        for (int stones = firstSample; stones < moves.size(); stones += SAMPLED_EVERY) {
            Board board = Board.after(moves.subList(0, stones));
            provenHints.add(timed(hints, () -> Hint.on(board, engine)).claim() != Hint.Claim.UNKNOWN);
        }

        Review review = timed(reviews, () -> new Reviewer(engine).review(moves, (settled, of) -> {}));
        for (Step step : review.steps()) {
            proven.add(step.before().winner().isPresent());
            if (step.before().board().stones() >= LATE) {
                provenLate.add(step.before().winner().isPresent());
            }
        }
        review.mistakes().forEach(step -> betterMoves.add(step.better().isPresent()));
        timed(baseline, () -> solveEachAlone(review)).forEach(provenByBaseline::add);

        for (int stones = firstSample; stones < moves.size(); stones += SAMPLED_EVERY) {
            timed(pngs, picture(review, review.step(stones + 1))::png);
        }
        largestGif = Math.max(largestGif, timed(gifs, new Replay(moves)::gif).length);
    }

    private static BoardPicture picture(Review review, Step step) {
        return BoardPicture.of(step.after().board())
                .withPlayed(step.move().cell())
                .withBetter(step.better().map(Advice::move).orElse(step.move()))
                .withThreatLines(step.threats().stream().map(Threat::line).toList())
                .withTimeline(new Timeline(review.winners(), step.number()));
    }

    /** The plain way to review: an equal share of the same budget for each position, and no inference. */
    private List<Boolean> solveEachAlone(Review review) {
        long nodes = Reviewer.NODES / review.steps().size();
        return review.steps().stream()
                .map(step -> engine.solve(step.before().board(), nodes).winner().isPresent())
                .toList();
    }

    private void print() {
        System.out.printf("%-9s %5s %10s %8s %11s%n", "", "count", "median ms", "p95 ms", "slowest ms");
        row("hint", hints, "proven: " + provenHints);
        row("review", reviews, "proven: " + proven + "; from " + LATE + " stones: " + provenLate);
        row("baseline", baseline, "proven: " + provenByBaseline);
        row("PNG", pngs, "");
        row("GIF", gifs, "largest: " + largestGif / 1000 + " KB");
        System.out.println("mistakes with a better move: " + betterMoves);
    }

    private static void row(String name, Timings times, String note) {
        System.out.printf(
                Locale.ROOT,
                "%-9s %5d %10.1f %8.1f %11.1f  %s%n",
                name,
                times.count(),
                times.millisAt(0.5),
                times.millisAt(0.95),
                times.millisAt(1),
                note);
    }

    private static <T> T timed(Timings times, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        times.add(System.nanoTime() - start);
        return result;
    }
}
