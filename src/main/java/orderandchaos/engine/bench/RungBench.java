package orderandchaos.engine.bench;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.engine.bench.PlayedMatch.Mover;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** Measures the ladder: how even its steps are, and that no rung can be passed from memory. It uses every core. */
final class RungBench {
    /** The rungs below this one have blind spots that are there to be found and used. */
    static final int FIRST_GUARDED_RUNG = 4;

    private static final int REPLAYED_PASSES = 4;

    /** Five alike along a middle row, an edge and a long diagonal, from the inside out. */
    private static final List<List<Move>> STRAIGHT_LINES = Stream.of(
                    "c3 d3 b3 e3 a3 f3", "c1 d1 b1 e1 a1 f1", "c3 d4 b2 e5 a1 f6")
            .map(cells -> Stream.of(cells.split(" ")).toList())
            .flatMap(cells -> Stream.of(Symbol.values())
                    .map(symbol -> cells.stream()
                            .map(cell -> Notation.move(cell + symbol))
                            .toList()))
            .toList();

    private final Engine engine;
    private final BenchOutput report;
    private final Map<Rung, Times> times = new HashMap<>();

    RungBench(Engine engine, BenchOutput report) {
        this.engine = engine;
        this.report = report;
    }

    void run(int matches) {
        report.heading("Rungs: " + matches + " matches against the rung below; a draw scores half");
        report.row("%-18s%7s%7s%7s%7s", "", "score", "won", "drawn", "lost");
        step(Contestant.of(engine, Level.EASY), contestant(1), matches);
        Map<Integer, List<PlayedMatch>> challenges = new HashMap<>();
        for (int rung = 1; rung < Rung.COUNT; rung++) {
            challenges.put(rung, step(contestant(rung + 1), contestant(rung), matches));
        }
        challenges.put(
                Rung.COUNT,
                requireNonNull(challenges.get(Rung.COUNT - 1)).stream()
                        .map(PlayedMatch::fromTheOtherSeat)
                        .toList());

        int replays = Math.max(1, matches / REPLAYED_PASSES);
        report.heading("Rungs: the " + REPLAYED_PASSES + " quickest passes and " + STRAIGHT_LINES.size()
                + " straight lines, each replayed " + replays + " times");
        report.row(
                "%-8s%-30s%-30s%s",
                "", "replays that pass", "those of the best line", "fives by the best straight line");
        for (int rung = FIRST_GUARDED_RUNG; rung <= Rung.COUNT; rung++) {
            List<Share> passes = replayedPasses(rung, requireNonNull(challenges.get(rung)), replays);
            report.row(
                    "%-8s%-30s%-30s%s",
                    "rung " + rung,
                    passes.isEmpty() ? "no pass to replay" : passes.stream().reduce(Share.NONE, Share::plus),
                    passes.stream()
                            .max(Comparator.comparingInt(Share::successes))
                            .map(Share::toString)
                            .orElse(""),
                    bestStraightLine(rung, replays));
        }

        report.heading("Rungs: time for a move in all those games");
        report.row("%-8s%s", "", Times.HEADING);
        Rung.ALL.forEach(rung -> report.row("%-8s%s", "rung " + rung.number(), requireNonNull(times.get(rung))));
    }

    List<PlayedMatch> play(Contestant challenger, Contestant opponent, int matches) {
        return repeat(challenger.name() + " against " + opponent.name(), matches, seeds -> {
            Mover mover = Mover.of(challenger, seeds);
            return PlayedMatch.between(mover, mover, Mover.of(opponent, seeds));
        });
    }

    /** The challenger's percentage of the points. */
    static double score(List<PlayedMatch> matches) {
        return matches.stream()
                .mapToInt(match -> match.isWon() ? 100 : match.isDrawn() ? 50 : 0)
                .average()
                .orElseThrow();
    }

    /** For each of the passes with the shortest game as Order: how often both of its lines pass again. */
    List<Share> replayedPasses(int rung, List<PlayedMatch> challenges, int replays) {
        Contestant opponent = contestant(rung);
        Predicate<PlayedMatch> passes = match -> match.isWon() || (match.isDrawn() && rung == Rung.COUNT);
        return challenges.stream()
                .filter(passes)
                .sorted(Comparator.comparingInt(match -> match.first().size()))
                .limit(REPLAYED_PASSES)
                .map(pass -> share(
                        "replays against rung " + rung,
                        replays,
                        seeds -> passes.test(PlayedMatch.between(
                                Mover.byRote(pass.line(Side.ORDER)),
                                Mover.byRote(pass.line(Side.CHAOS)),
                                Mover.of(opponent, seeds.split())))))
                .toList();
    }

    /** How often the best of the straight lines wins the game as Order, which is the easier half of a pass. */
    Share bestStraightLine(int rung, int replays) {
        Contestant opponent = contestant(rung);
        return STRAIGHT_LINES.stream()
                .map(line -> share(
                        "straight lines against rung " + rung,
                        replays,
                        seeds -> Board.after(PlayedMatch.game(
                                                Mover.byRote(line), Mover.of(opponent, seeds), moves -> false))
                                        .outcome()
                                == Outcome.FIVE))
                .max(Comparator.comparingInt(Share::successes))
                .orElseThrow();
    }

    Contestant contestant(int number) {
        Rung rung = new Rung(number);
        return new Contestant("rung " + number, (board, seed) -> engine.choose(board, rung, seed))
                .timedBy(times.computeIfAbsent(rung, unused -> new Times()));
    }

    private List<PlayedMatch> step(Contestant upper, Contestant lower, int matches) {
        List<PlayedMatch> played = play(upper, lower, matches);
        long won = played.stream().filter(PlayedMatch::isWon).count();
        long drawn = played.stream().filter(PlayedMatch::isDrawn).count();
        report.row(
                "%-18s%6.1f%%%7d%7d%7d",
                upper.name() + " v " + lower.name(), score(played), won, drawn, matches - won - drawn);
        return played;
    }

    private Share share(String task, int trials, Function<SplittableRandom, Boolean> trial) {
        return new Share(Collections.frequency(repeat(task, trials, trial), true), trials);
    }

    /** Each trial has a seed of its own, so the results do not depend on the number of cores. */
    private <T> List<T> repeat(String task, int trials, Function<SplittableRandom, T> trial) {
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, trials)
                .parallel()
                .mapToObj(seed -> {
                    T result = trial.apply(new SplittableRandom(seed));
                    report.progress(task, done.incrementAndGet(), trials);
                    return result;
                })
                .toList();
    }
}
