package orderandchaos.play;

import java.time.Clock;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import orderandchaos.app.Engines;
import orderandchaos.app.Play;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;

/** Builds {@link Play} for a test: nothing is drawn, and slow work goes to one executor. */
public final class Offline implements Play.Redraws {
    private Offline() {}

    public static Play play(
            Database database, PlaySettings limits, Engine engine, Executor slow, Clock clock, RandomGenerator random) {
        Play.Threads threads = new Play.Threads(slow, slow, Runnable::run, slow, slow, slow, slow, slow);
        return new Play(database, limits, new Engines(engine, engine, engine), threads, new Offline(), clock, random);
    }

    public static Play play(Database database, Clock clock) {
        return play(
                database, PlaySettings.DEFAULT, new Engine(new EngineSettings(1)), Runnable::run, clock, new Random(1));
    }

    @Override
    public void game(long gameId) {}

    @Override
    public void gameQueued(long gameId) {}

    @Override
    public void tournament(long tournamentId) {}
}
