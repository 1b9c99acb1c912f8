package orderandchaos.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import orderandchaos.app.RunningBot;
import orderandchaos.app.StatusServer;
import orderandchaos.app.StatusServer.Health;
import orderandchaos.app.SteadyClock;
import orderandchaos.app.settings.HttpSettings;
import orderandchaos.app.settings.Settings;
import orderandchaos.app.settings.SettingsReader;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = BotCommand.NAME,
        description = "Runs the Discord bot. The token comes from DISCORD_TOKEN or DISCORD_TOKEN_FILE.")
final class BotCommand implements Runnable {
    static final String NAME = "bot";

    private static final Logger LOG = LoggerFactory.getLogger(BotCommand.class);
    /** Container runtimes kill after 10 seconds. */
    private static final int PATIENCE_SECONDS = 8;

    private final Shell shell;
    private final CompletableFuture<RunningBot> started = new CompletableFuture<>();
    private final CompletableFuture<Void> stop = new CompletableFuture<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    @Spec
    private CommandSpec spec;

    BotCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        SettingsReader reader = shell.settings(spec);
        Settings settings = Settings.from(reader).withToken(reader.token());
        logAt(settings.logLevel());
        // Java would print these itself, with any token that they quote.
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, e) -> LOG.error("Thread {} has failed", thread.getName(), e));
        if (settings.http().isOn()) {
            try (StatusServer status = listen(settings.http(), this::health)) {
                serve(settings, status.meters());
            }
        } else {
            // With no registry in it, a composite's meters do nothing.
            serve(settings, new CompositeMeterRegistry());
        }
    }

    static StatusServer listen(HttpSettings http, Supplier<Health> health) {
        try {
            return StatusServer.start(new InetSocketAddress(http.address(), http.port()), health);
        } catch (IOException e) {
            throw CommandException.failure("Cannot listen on " + http.address() + ", port " + http.port() + ": "
                    + e.getMessage() + ". Change http-port or http-address.");
        }
    }

    static void logAt(org.slf4j.event.Level level) {
        ((LoggerContext) LoggerFactory.getILoggerFactory())
                .getLogger("orderandchaos")
                .setLevel(Level.convertAnSLF4JLevel(level));
    }

    private void serve(Settings settings, MeterRegistry meters) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "stop"));
        try (RunningBot bot = RunningBot.start(settings, SteadyClock.system(), new SecureRandom(), meters, stop)) {
            started.complete(bot);
            throw bot.awaitFatal();
        } catch (CancellationException e) {
            LOG.info("The start is called off");
        } finally {
            ended.complete(null);
        }
    }

    /** For SIGTERM and Ctrl-C. A bot that is still starting may be taking clicks already, so it is closed in order too. */
    private void stop() {
        if (ended.isDone()) {
            return;
        }
        LOG.info("Stopping");
        try {
            stop.cancel(false);
            CompletableFuture.anyOf(started.thenAcceptAsync(RunningBot::close), ended)
                    .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
            LOG.info("Stopped");
        } catch (CompletionException e) {
            LOG.warn(
                    "Exiting without a clean stop; no move is lost: {}",
                    started.isDone() ? String.valueOf(e.getCause()) : "it was still connecting");
        }
    }

    private Health health() {
        RunningBot bot = started.getNow(null);
        return bot == null ? Health.DOWN : new Health(bot.gatewayUp(), bot.databaseUp());
    }
}
