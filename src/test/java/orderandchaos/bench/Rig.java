package orderandchaos.bench;

import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import orderandchaos.cli.JarProcess;
import orderandchaos.picture.Tile;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.User;

/** The stand-in, a scratch folder, and the one process under measurement. */
final class Rig implements AutoCloseable {
    /** On the disk of the checkout, since the system's temporary folder may be in memory. */
    static final Path HOME = Path.of("target", "bench").toAbsolutePath();

    private static final int CHANNELS_IN_A_SERVER = 10;
    private static final String NO_LIMIT = "1000000000";

    /** A late answer is taken and timed, rather than refused. */
    final Discord discord = Discord.start().keepHistory(false).limitRate(false).answerWithin(Duration.ofSeconds(30));

    private final Path folder = HOME.resolve("run");
    private final List<Path> logs = new ArrayList<>();
    private JarProcess running;

    /** Empties the scratch folder, which keeps the last run's database and logs. */
    Rig() throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        Files.createDirectories(folder);
    }

    Path database() {
        return folder.resolve("bot.db");
    }

    User player(int number) {
        return discord.user("player" + number);
    }

    Channel channel(int number) {
        return discord.server("server" + number / CHANNELS_IN_A_SERVER).channel("channel" + number);
    }

    /** Starts the bot with {@code ./run}, and returns the time until it was ready. */
    Duration startBot() throws IOException {
        long start = System.nanoTime();
        launch(List.of(Path.of("run").toAbsolutePath().toString()));
        return Duration.ofNanos(System.nanoTime() - start);
    }

    /** Also waits for the tiles, which a first start uploads. */
    void startBotWithTiles() throws IOException {
        startBot();
        discord.application().awaitEmoji(Tile.values().length);
    }

    /** Starts the {@link Floor} with the bot's libraries and Java options. */
    void startFloor() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of("config", "jvm.options").toAbsolutePath()));
        command.addAll(javaOptions());
        command.add("-cp");
        command.add(
                HOME.resolveSibling("order-and-chaos.jar") + File.pathSeparator + HOME.resolveSibling("test-classes"));
        command.add(Floor.class.getName());
        launch(command);
    }

    /** Sends SIGKILL. */
    void kill() {
        running.close();
        discord.awaitOffline();
    }

    /** Sends SIGTERM, and returns the time until the exit. */
    Duration terminate() {
        long start = System.nanoTime();
        running.process().destroy();
        running.process().onExit().orTimeout(1, TimeUnit.MINUTES).join();
        discord.awaitOffline();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    Duration cpuTime() {
        return running.process().info().totalCpuDuration().orElseThrow();
    }

    double residentMib() throws IOException {
        return status("VmRSS:") / 1024;
    }

    double peakResidentMib() throws IOException {
        return status("VmHWM:") / 1024;
    }

    double threads() throws IOException {
        return status("Threads:");
    }

    List<String> loggedErrors() throws IOException {
        List<String> errors = new ArrayList<>();
        for (Path log : logs) {
            Files.readAllLines(log).stream()
                    .filter(line -> line.contains(" ERROR ") || line.contains("OutOfMemoryError"))
                    .forEach(errors::add);
        }
        return errors;
    }

    @Override
    public void close() {
        if (running != null) {
            running.close();
        }
        discord.close();
    }

    private void launch(List<String> command) throws IOException {
        Map<String, String> environment = new HashMap<>();
        // The simulated players are far quicker than people, and would run into the limits on each.
        environment.put("OAC_COMMANDS_PER_MINUTE", NO_LIMIT);
        environment.put("OAC_RATED_GAMES_PER_PAIR_PER_DAY", NO_LIMIT);
        environment.put("OAC_CHALLENGES_PER_PLAYER", NO_LIMIT);
        environment.put("OAC_DATABASE", database().toString());
        environment.put("DISCORD_TOKEN", discord.token());
        environment.put("DISCORD_API_URL", discord.apiUrl());
        environment.put("PATH", System.getenv("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("JAVA_OPTS", String.join(" ", javaOptions()));
        running = JarProcess.start(folder, environment, command);
        logs.add(running.err());
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(2))
                .failFast(
                        "It has exited: see " + running.err(),
                        () -> !running.process().isAlive())
                .until(() -> Files.readString(running.err()).contains("Ready"));
    }

    /** The process can resolve no name but localhost. {@code JAVA_OPTS} is passed on, for profiling and tuning. */
    private List<String> javaOptions() {
        return Stream.concat(
                        Stream.of("-Djdk.net.hosts.file=" + JarProcess.HOSTS, "-Djava.io.tmpdir=" + folder),
                        Stream.of(System.getenv().getOrDefault("JAVA_OPTS", "").split(" ")))
                .filter(option -> !option.isEmpty())
                .toList();
    }

    private double status(String field) throws IOException {
        return Files.readAllLines(
                        Path.of("/proc", Long.toString(running.process().pid()), "status"))
                .stream()
                .filter(line -> line.startsWith(field))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
