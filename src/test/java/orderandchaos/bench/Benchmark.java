package orderandchaos.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import orderandchaos.engine.Level;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures the packaged bot through the stand-in. {@code docs/benchmarks.md} has the command and the method. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark {
    private final Report report = new Report();

    private Benchmark() {}

    public static void main(String[] args) {
        // An interrupted run must not leave its bot behind.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly)));
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Command(description = "Committed moves a second, beside the floor and the disk.", showDefaultValues = true)
    void moves(
            @Option(names = "--games", defaultValue = "64") int games,
            @Option(names = "--warm-up", defaultValue = "150") int warmUpSeconds,
            @Option(names = "--seconds", defaultValue = "60") int seconds)
            throws Exception {
        new Throughput(games, Duration.ofSeconds(warmUpSeconds), Duration.ofSeconds(seconds)).run(report);
    }

    @Command(description = "Live games that each move every 5 s: latency and memory.", showDefaultValues = true)
    void live(
            @Option(names = "--games", defaultValue = "2000") int games,
            @Option(names = "--seconds", defaultValue = "600") int seconds)
            throws Exception {
        new Soak(games, Duration.ofSeconds(seconds)).run(report);
    }

    @Command(
            description = "Games that fall due together: 429s, threads and the clicks of others.",
            showDefaultValues = true)
    void burst(
            @Option(names = "--games", defaultValue = "2000") int games,
            @Option(names = "--others", defaultValue = "100") int others)
            throws Exception {
        new Burst(games, others).run(report);
    }

    @Command(description = "Easy's answer beside people playing Perfect, and alone.", showDefaultValues = true)
    void easy(
            @Option(names = "--perfect-games", defaultValue = "40") int perfectGames,
            @Option(names = "--warm-up", defaultValue = "120") int warmUpSeconds,
            @Option(names = "--seconds", defaultValue = "60") int seconds)
            throws Exception {
        new EasyBesidePerfect(perfectGames, Duration.ofSeconds(warmUpSeconds), Duration.ofSeconds(seconds)).run(report);
    }

    @Command(description = "A large database against one a tenth of its size.", showDefaultValues = true)
    void scale(
            @Option(names = "--games", defaultValue = "1000000") int games,
            @Option(names = "--warm-up", defaultValue = "150") int warmUpSeconds,
            @Option(names = "--seconds", defaultValue = "30") int seconds,
            @Option(names = "--commands", defaultValue = "600") int commands)
            throws Exception {
        new Scale(games, Duration.ofSeconds(warmUpSeconds), Duration.ofSeconds(seconds), commands).run(report);
    }

    @Command(
            description = "A void, an export and the like after a long history, while moves go on.",
            showDefaultValues = true)
    void history(
            @Option(names = "--later-games", defaultValue = "100000") int laterGames,
            @Option(names = "--own-games", defaultValue = "500000") int ownGames)
            throws Exception {
        LongHistory.run(laterGames, ownGames, report);
    }

    @Command(description = "The first start on a copy of a database that version 1.0.0 wrote.")
    void upgrade(@Option(names = "--from", required = true) Path released) throws Exception {
        new Upgrade(released).run(report);
    }

    @Command(description = "Time from the start of the process until it is ready.", showDefaultValues = true)
    void ready(@Option(names = "--starts", defaultValue = "5") int starts) throws Exception {
        new Restarts().timeToReady(starts, report);
    }

    @Command(description = "Rounds of kill -9 under load, then the audit.", showDefaultValues = true)
    void kill(
            @Option(names = "--rounds", defaultValue = "50") int rounds,
            @Option(names = "--games", defaultValue = "40") int games)
            throws Exception {
        new Restarts().killUnderLoad(rounds, games, report);
    }

    @Command(
            description = "The time to pair a round, and a whole Swiss with kill -9 in every round.",
            showDefaultValues = true)
    void tournament(@Option(names = "--players", defaultValue = "128") int players) throws Exception {
        new SwissEvent(players).run(report);
    }

    @Command(description = "How late the start pings and reminders of a crowded round land.", showDefaultValues = true)
    void pings(
            @Option(names = "--players", defaultValue = "128") int players,
            @Option(names = "--check-in", defaultValue = "10") int checkInSeconds)
            throws Exception {
        new CrowdedRound(players, Duration.ofSeconds(checkInSeconds)).run(report);
    }

    @Command(description = "Taps on Show in games between the levels.", showDefaultValues = true)
    void slides(@Option(names = "--games-a-pairing", defaultValue = "25") int gamesAPairing) {
        Slides.between(List.of(Level.values()), gamesAPairing).run(report);
    }
}
