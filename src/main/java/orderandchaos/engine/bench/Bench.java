package orderandchaos.engine.bench;

import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;

/**
 * The benchmark, on one thread but for the rungs. All but its times are the same on every run.
 *
 * @param games for each pairing and side, so two rungs play twice as many matches; a fixed line is replayed half as often, and a twentieth as many are reviewed
 * @param chaosMoves how many of Chaos's replies the check of Order's proofs goes through
 */
public record Bench(int games, int chaosMoves, BenchOutput report) {
    /** What one search gets under the default settings. */
    static final long TABLE_BYTES = 16 << 20;

    /** The parts that can be run alone. */
    public enum Part {
        SOLVER,
        ACCURACY,
        LADDER,
        DEFENCE,
        PROOFS,
        DISTANCE,
        ROTE,
        REVIEWS,
        /** Takes many minutes, so it runs only when it is named. */
        SHORTEST,
        /** Takes minutes on every core, so it too runs only when it is named. */
        RUNGS
    }

    public void run(Part part) {
        Engine engine = new Engine(EngineSettings.DEFAULT);
        switch (part) {
            case SOLVER -> new SolverBench(engine, report).run();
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
