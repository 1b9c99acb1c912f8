package orderandchaos.app;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import orderandchaos.app.settings.Settings;
import orderandchaos.db.Database;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.discord.gateway.Application;
import orderandchaos.discord.gateway.ConnectionException;
import orderandchaos.discord.gateway.DiscordClock;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.gateway.GatewayInfo;
import orderandchaos.discord.interaction.Registration;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.clock.Timekeeper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running bot: its start, its once-a-second round of chores, and its end. */
public final class RunningBot implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningBot.class);
    private static final Duration TICK = Duration.ofSeconds(1);

    /** Leaves room to close inside the 10 seconds that container runtimes allow. */
    private static final Duration GRACE = Duration.ofSeconds(6);

    /** Enough to find the tiles before the first boards are redrawn; an upload goes on in the background. */
    private static final Duration TIME_FOR_TILES = Duration.ofMillis(500);

    private final DiscordClock time;
    private final Clock clock;
    private final DatabaseFile file;
    private final Database database;
    private final Gateway gateway;
    private final Workers workers = new Workers();
    private final Wiring parts;
    private final StallWatch stalls = new StallWatch(Clock.systemUTC());
    private boolean tilesSought;
    private boolean closed;

    /**
     * Opens the database and builds every part, without a word to Discord.
     *
     * @param host may be wrong, but must not jump, like a {@link SteadyClock}
     */
    public RunningBot(Settings settings, Clock host, RandomGenerator random, MeterRegistry meters) {
        time = new DiscordClock(host);
        clock = time.withZone(ZoneOffset.UTC);
        file = DatabaseFile.open(settings.database());
        database = new Database(file::connect);
        gateway = new Gateway(settings.discord(), time);
        parts = new Wiring(settings, database, gateway, workers, clock, random, meters);
        BackupChores.add(parts.chores, settings, workers, clock, meters);
    }

    /**
     * Returns when the bot is ready.
     *
     * @param stop cancelling it ends a start that is waiting for Discord, with a {@link CancellationException}
     */
    public static RunningBot start(
            Settings settings, Clock clock, RandomGenerator random, MeterRegistry meters, CompletableFuture<?> stop) {
        // A start is mostly the loading of classes, so the database's libraries and Discord's each get a core.
        CompletableFuture<Application> application =
                CompletableFuture.supplyAsync(() -> Application.fetch(settings.discord()));
        CompletableFuture<GatewayInfo> info =
                application.thenApplyAsync(known -> GatewayInfo.fetch(settings.discord()));
        RunningBot bot = new RunningBot(settings, clock, random, meters);
        try {
            waitIfLoginsAreFew(info.join(), stop);
            bot.connect(application.join(), stop);
            return bot;
        } catch (RuntimeException e) {
            bot.close();
            throw Futures.cause(e) instanceof RuntimeException cause ? cause : e;
        }
    }

    private static void waitIfLoginsAreFew(GatewayInfo info, CompletableFuture<?> stop) {
        Duration delay = info.delay();
        if (!delay.isZero()) {
            LOG.warn(
                    "Only {} of the day's logins are left, and Discord resets the token after the last, so the start"
                            + " waits {} s. Look in the log for why the bot has started so often.",
                    info.loginsLeft(),
                    delay.toSeconds());
        }
        stop.copy()
                .completeOnTimeout(null, delay.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void connect(Application application, CompletableFuture<?> stop) {
        gateway.logIn(parts.router);
        Registration commands = new Registration(gateway, application, parts.router, clock);
        parts.chores.add(() -> workers.inFlight().track(commands.ensure()));
        // The first shards are served while the others still connect.
        workers.every(TICK, "chores", this::scheduledTick);
        gateway.awaitReady(application, stop);
        tick();
        LOG.info("Ready");
    }

    /** Does what time and failures have left to do. While players cannot reach the bot, their clocks stand still. */
    public synchronized void tick() {
        if (closed) {
            return;
        }
        Timekeeper timekeeper = parts.play.timekeeper;
        if (!gateway.isAnyShardUp() || !gateway.takesRequests()) {
            timekeeper.pause();
            return;
        }
        seekTilesOnce();
        if (!gateway.isUp()) {
            timekeeper.pauseIn(gateway::isCutOff);
        }
        if (time.adjust() || !database.isHealthy()) {
            timekeeper.pause();
        }
        parts.chores.runAll();
    }

    /** Needs a shard that is up, since JDA learns the application's id from the gateway. */
    private void seekTilesOnce() {
        if (!tilesSought) {
            tilesSought = true;
            parts.tiles
                    .load(gateway.anyShard(), workers.pool("tiles", 1))
                    .completeOnTimeout(null, TIME_FOR_TILES.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    private synchronized void scheduledTick() {
        if (stalls.hasStalled()) {
            parts.play.timekeeper.pause();
        }
        tick();
    }

    public Workers workers() {
        return workers;
    }

    public boolean gatewayUp() {
        return gateway.isUp();
    }

    public boolean databaseUp() {
        return database.isHealthy() && file.exists();
    }

    /** Blocks until Discord ends the session for good, and gives the reason. */
    public ConnectionException awaitFatal() {
        return gateway.awaitFatal();
    }

    /** Waits until nothing is in flight, and returns whether that came about in time. */
    public boolean awaitIdle(Duration limit) {
        try {
            return workers.inFlight().awaitIdle(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Finishes what is in flight first. Whatever that leaves undone is picked up at the next start. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        parts.router.close();
        if (!awaitIdle(GRACE)) {
            LOG.warn("Some work is cut off. Moves are safe, and boards catch up at the next start.");
        }
        parts.chores.attempt(parts.play.boardMessages::storeDrawn);
        gateway.close();
        workers.close();
        database.close();
        file.close();
    }
}
