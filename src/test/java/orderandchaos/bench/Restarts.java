package orderandchaos.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import java.util.stream.IntStream;
import orderandchaos.e2e.Sql;
import orderandchaos.picture.Tile;

/** How fast the bot starts, and what is left when it is killed. */
final class Restarts {
    private static final int SERVERS_CHANNELS = 2000;

    void timeToReady(int starts, Report report) throws IOException {
        report.heading("From ./run to ready, in 200 servers");
        try (Rig rig = new Rig()) {
            IntStream.range(0, SERVERS_CHANNELS).forEach(rig::channel);
            report.figure(
                    "First start, which creates the database", rig.startBot().toMillis() / 1e3, "s");
            rig.discord.application().awaitEmoji(Tile.values().length);
            Timings later = new Timings();
            for (int start = 0; start < starts; start++) {
                rig.terminate();
                later.add(rig.startBot().toNanos());
            }
            report.under("Median of the next " + starts, later.millisAt(0.5) / 1e3, 3, "s");
            report.figure("Slowest of those", later.millisAt(1) / 1e3, "s");
            report.figure("Resident memory when ready", rig.residentMib(), "MiB");
        }
    }

    void killUnderLoad(int rounds, int games, Report report) throws IOException, InterruptedException {
        report.heading("%d rounds of kill -9, with %d games moving at full speed".formatted(rounds, games));
        Random random = new Random(1);
        try (Rig rig = new Rig();
                Load load = new Load(rig, games, true, Duration.ZERO, 1)) {
            rig.startBotWithTiles();
            load.open(0);
            Timings moves = load.tally().redraws();
            int idleRounds = 0;
            for (int round = 0; round < rounds; round++) {
                int before = moves.count();
                Thread.sleep(700 + random.nextInt(600));
                idleRounds += moves.count() == before ? 1 : 0;
                rig.kill();
                rig.startBot();
                load.nudge();
            }
            report.figure("Moves shown", moves.count(), "");
            report.none("Rounds without a move", idleRounds);
            report.none("Games that did not go on", load.stop());
            report.none("Findings of the audit", load.findings());
            report.none(
                    "Damage that SQLite finds",
                    new Sql(rig.database())
                            .rows(
                                    "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
                                    row -> row.getString(1)));
            report.none("Breaches of Discord's rules", rig.discord.takeBreaches());
            report.none("Errors in the log", rig.loggedErrors());
        }
    }
}
