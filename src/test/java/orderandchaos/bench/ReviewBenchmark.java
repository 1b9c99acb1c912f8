package orderandchaos.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.engine.review.Advice;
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

/** Times the pictures of reviews, on seeded games between all levels. The argument is the games for each pairing. */
public final class ReviewBenchmark {
    private static final int SAMPLED_EVERY = 4;

    private final Engine engine = new Engine(EngineSettings.DEFAULT);
    private final Timings pngs = new Timings();
    private final Timings gifs = new Timings();
    private int largestGif;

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
        Review review = new Reviewer(engine).review(moves, (settled, of) -> {});
        for (int stones = firstSample; stones < moves.size(); stones += SAMPLED_EVERY) {
            timed(pngs, picture(review, review.step(stones + 1))::png);
        }
        largestGif = Math.max(largestGif, timed(gifs, new Replay(moves)::gif).length);
    }

    private static BoardPicture picture(Review review, Step step) {
        return BoardPicture.of(step.after().board())
                .withPlayed(step.move().cell())
                .withBetter(step.improvement().map(Advice::move).stream().toList())
                .withThreatLines(step.threats().stream().map(Threat::line).toList())
                .withTimeline(new Timeline(
                        review.winners(),
                        step.number(),
                        review.steps().stream()
                                .map(each -> each.after().distance())
                                .map(distance -> new Timeline.Bounds(distance.atLeast(), distance.atMost()))
                                .toList()));
    }

    private void print() {
        System.out.printf("%-9s %5s %10s %8s %11s%n", "", "count", "median ms", "p95 ms", "slowest ms");
        row("PNG", pngs, "");
        row("GIF", gifs, "largest: " + largestGif / 1000 + " KB");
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
