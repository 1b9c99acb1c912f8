package orderandchaos.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import orderandchaos.standin.Reply;
import orderandchaos.standin.User;
import orderandchaos.standin.Visitor;

/** The same measurements on an {@link Archive} and on one a tenth of its size. */
record Scale(int games, Duration warmUp, Duration length, int commands) {
    private static final int TABLES = 64;
    private static final int ASKERS = 200;
    private static final List<String> PERIODS = List.of("all", "month", "week");

    private record Figures(Load.Window moves, double leaderboardMillis, double statsMillis) {}

    void run(Report report) throws IOException, SQLException, InterruptedException {
        // The stand-in is slowest in its first run, which must not make the small database look slow.
        Figures large = measure(new Archive(games), report);
        Figures small = measure(new Archive(games / 10), report);
        report.heading("The large database against the small one");
        // Two runs on one database differ by up to a tenth.
        report.atLeast(
                "Moves a second", large.moves().movesASecond() / small.moves().movesASecond(), 0.9);
        report.under("/leaderboard, p99", large.leaderboardMillis() / small.leaderboardMillis(), 2, "");
        report.under("/stats, p99", large.statsMillis() / small.statsMillis(), 2, "");
    }

    private Figures measure(Archive archive, Report report) throws IOException, SQLException, InterruptedException {
        report.heading("%,d stored games and %,d players".formatted(archive.games(), archive.players()));
        try (Rig rig = new Rig();
                Load load = new Load(rig, TABLES, false, Duration.ZERO, archive.games() + 1L)) {
            List<User> users = IntStream.range(0, ASKERS).mapToObj(rig::player).toList();
            // No table is in this channel, and it is in the largest server.
            var lobby = rig.channel(0).server().channel("lobby");
            archive.install(rig, users);
            report.figure("Size of the database", Files.size(rig.database()) / 1048576.0, "MiB");
            report.under("Time to ready", rig.startBot().toMillis() / 1e3, 3, "s");

            load.open(0);
            load.measure(warmUp);
            Load.Window moves = load.measure(length);
            report.figure("Moves", moves.movesASecond(), "/s");
            report.figure("Processor time for each", moves.cpuMillisAMove(), "ms");
            load.stop();

            Random random = new Random(1);
            Supplier<Visitor> anyone = () -> users.get(random.nextInt(ASKERS)).in(lobby);
            List<String> boards = rig.discord
                    .application()
                    .command("leaderboard")
                    .get("options")
                    .get(0)
                    .findValuesAsText("value");
            double leaderboard = time(
                    "/leaderboard",
                    () -> anyone.get()
                            .command(
                                    "leaderboard",
                                    "board",
                                    boards.get(random.nextInt(boards.size())),
                                    "period",
                                    PERIODS.get(random.nextInt(PERIODS.size()))),
                    report);
            double stats = time(
                    "/stats", () -> anyone.get().command("stats", "player", users.get(random.nextInt(ASKERS))), report);
            load.finish(report);
            return new Figures(moves, leaderboard, stats);
        }
    }

    /** Runs a command over and over, a third as often again to warm up, and returns its p99. */
    private double time(String name, Supplier<Reply> command, Report report) {
        Timings timings = new Timings();
        for (int count = -commands / 3; count < commands; count++) {
            Reply reply = command.get();
            if (count >= 0) {
                timings.add(reply.snapshot().nanoTime() - reply.sentNanos());
            }
        }
        report.figure(name + ", median", timings.millisAt(0.5), "ms");
        report.under(name + ", p99", timings.millisAt(0.99), 50, "ms");
        return timings.millisAt(0.99);
    }
}
