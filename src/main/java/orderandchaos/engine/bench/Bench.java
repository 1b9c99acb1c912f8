package orderandchaos.engine.bench;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;

/**
 * The benchmark, on one thread but for the rungs. All but its times are the same on every run.
 *
 * @param games for each pairing and side; the other parts scale their samples by it
 * @param chaosMoves how many of Chaos's replies the check of Order's proofs goes through
 */
public record Bench(int games, int chaosMoves, BenchOutput report) {
    /** What one search gets under the default settings. */
    static final long TABLE_BYTES = 16 << 20;

    /** The parts that can be run alone. */
    public enum Part {
        SOLVER,
        BOOK,
        ACCURACY,
        LADDER,
        DEFENCE,
        PROOFS,
        DISTANCE,
        ROTE,
        REVIEWS,
        OPENING,
        CORNERS,
        SHORTEST,
        RUNGS;

        /** The others take too long to run unless they are named. */
        public static final Set<Part> BY_DEFAULT = Collections.unmodifiableSet(EnumSet.range(SOLVER, REVIEWS));
    }

    public void run(Part part) {
        Engine engine = new Engine(EngineSettings.DEFAULT);
        switch (part) {
            case SOLVER -> new SolverBench(engine, report).run();
            case BOOK -> new OpeningBench(engine, report).book();
            case OPENING -> new OpeningBench(engine, report).fiveStones(20 * games);
            case CORNERS -> new OpeningBench(engine, report).corners();
            case ACCURACY -> new LevelBench(engine, report).accuracy();
            case LADDER -> new LevelBench(engine, report).ladder(games);
            case DEFENCE -> new PerfectBench(report).asChaos(Contestant.of(engine, Level.MEDIUM), games);
            case PROOFS -> new PerfectBench(report).asOrder(chaosMoves);
            case DISTANCE -> new DistanceBench(engine, report).labelled();
            case ROTE ->
                new RoteBench(Contestant.of(engine, Level.PERFECT), report)
                        .run(Contestant.of(engine, Level.HARD), Math.max(1, games / 2));
            case REVIEWS -> new ReviewBench(engine, report).run(Math.max(1, games / 20));
            case SHORTEST -> new DistanceBench(engine, report).emptyBoard();
            case RUNGS -> new RungBench(engine, report).run(2 * games);
        }
    }
}
