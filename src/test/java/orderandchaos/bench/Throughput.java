package orderandchaos.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import orderandchaos.e2e.Sighting;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** Moves as fast as the bot takes them, and then as many clicks as the {@link Floor} takes on the same boards. */
record Throughput(int games, Duration warmUp, Duration length) {
    private static final int PAGE_BYTES = 4096;
    private static final int WARM_UP_STAGES = 5;

    private interface Run {
        Load.Window measure(Duration length) throws InterruptedException;
    }

    void run(Report report) throws IOException, InterruptedException {
        report.heading("Moves, with %d games at once, for %d s after %d s of warm-up"
                .formatted(games, length.toSeconds(), warmUp.toSeconds()));
        try (Rig rig = new Rig()) {
            report.figure(
                    "Disk: synced writes of one page",
                    syncsASecond(rig.database().resolveSibling("sync")),
                    "/s");
            Load.Window bot;
            List<Table> tables;
            try (Load load = new Load(rig, games, false, Duration.ZERO, 1)) {
                rig.startBotWithTiles();
                load.open(0);
                bot = measure("Bot", load::measure, rig, report);
                load.finish(report);
                tables = load.tables();
            }
            report.under("From SIGTERM to the exit", rig.terminate().toMillis() / 1e3, 10, "s");

            Load.Window floor = measure("Floor", floor(rig, tables), rig, report);
            rig.terminate();
            report.atLeast("Bot's rate as a share of the floor's", bot.movesASecond() / floor.movesASecond(), 0.7);
            report.atLeast(
                    "The floor's processor time as a share of the bot's",
                    floor.cpuMillisAMove() / bot.cpuMillisAMove(),
                    0.55);
        }
    }

    private Run floor(Rig rig, List<Table> tables) throws IOException {
        rig.startFloor();
        AtomicReference<Load.Tally> tally = new AtomicReference<>(new Load.Tally());
        // A table whose game had just ended has no grid, so another's board is clicked twice as often.
        List<Table> live =
                tables.stream().filter(table -> table.liveBoard().isPresent()).toList();
        for (int number = 0; number < games; number++) {
            Table table = live.get(number % live.size());
            keepClicking(table.player(), table.liveBoard().orElseThrow(), tally);
        }
        return stretch -> {
            Load.Tally counted = new Load.Tally();
            Duration cpuBefore = rig.cpuTime();
            long start = System.nanoTime();
            tally.set(counted);
            Thread.sleep(stretch.toMillis());
            tally.set(new Load.Tally());
            return new Load.Window(
                    counted,
                    Duration.ofNanos(System.nanoTime() - start),
                    rig.cpuTime().minus(cpuBefore));
        };
    }

    /** Reads each board and picks a move as a {@link Table} does, so that the players cost the same in both runs. */
    private static void keepClicking(User player, Snapshot board, AtomicReference<Load.Tally> tally) {
        Sighting seen = Sighting.of(board).orElseThrow();
        var click = player.startClickId(
                board, seen.buttonFor(seen.board().legalMoves().get(0)));
        click.onShown(redrawn -> {
            tally.get().redraws().add(redrawn.nanoTime() - click.sentNanos());
            keepClicking(player, redrawn, tally);
        });
    }

    /** Java compiles for minutes while both cores are busy, so the rates on the way up are shown too. */
    private Load.Window measure(String who, Run run, Rig rig, Report report) throws IOException, InterruptedException {
        List<Long> rates = new ArrayList<>();
        for (int stage = 0; stage < WARM_UP_STAGES; stage++) {
            rates.add(Math.round(run.measure(warmUp.dividedBy(WARM_UP_STAGES)).movesASecond()));
        }
        Load.Window window = run.measure(length);
        report.note(who + ": boards a second in each fifth of the warm-up: " + rates);
        report.figure(who + ": boards redrawn", window.movesASecond(), "/s");
        report.figure(who + ": processor time for each", window.cpuMillisAMove(), "ms");
        report.figure(who + ": click to board, median", window.tally().redraws().millisAt(0.5), "ms");
        report.figure(who + ": peak resident memory", rig.peakResidentMib(), "MiB");
        return window;
    }

    /** What a commit costs at the least: one page appended to a log, and synced. */
    private static double syncsASecond(Path file) throws IOException {
        try (FileChannel log = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE)) {
            long start = System.nanoTime();
            int syncs = 0;
            while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(2)) {
                log.write(ByteBuffer.allocate(PAGE_BYTES));
                log.force(true);
                syncs++;
            }
            return syncs * 1e9 / (System.nanoTime() - start);
        }
    }
}
