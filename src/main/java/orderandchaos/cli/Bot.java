package orderandchaos.cli;

import io.micrometer.core.instrument.MeterRegistry;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import orderandchaos.cli.running.RunningBot;
import orderandchaos.discord.ConnectionException;

/** Starts a bot from its {@link Settings}, and is the handle on it. {@link RunningBot} does the work. */
public final class Bot implements AutoCloseable {
    private final RunningBot running;

    private Bot(RunningBot running) {
        this.running = running;
    }

    /** Returns when the bot is ready. */
    public static Bot start(Settings settings, Clock clock, MeterRegistry meters) {
        return start(settings, clock, new SecureRandom(), meters);
    }

    /** {@code random} draws sides, seeds and invite codes. */
    public static Bot start(Settings settings, Clock clock, RandomGenerator random, MeterRegistry meters) {
        return new Bot(RunningBot.start(settings.forBot(), clock, random, meters, new CompletableFuture<>()));
    }

    /** Runs one round of chores now, beside those that run once a second. */
    public void tick() {
        running.tick();
    }

    public boolean gatewayUp() {
        return running.gatewayUp();
    }

    public boolean databaseUp() {
        return running.databaseUp();
    }

    public ConnectionException awaitFatal() {
        return running.awaitFatal();
    }

    public boolean awaitIdle(Duration limit) {
        return running.awaitIdle(limit);
    }

    @Override
    public void close() {
        running.close();
    }
}
