package orderandchaos.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import orderandchaos.engine.Level;

/** Many live games at a human pace, a quarter of them against the AI, under Discord's rate limit. */
record Soak(int games, Duration length) {
    private static final Duration PERIOD = Duration.ofSeconds(5);
    private static final Duration REST = Duration.ofSeconds(5);
    private static final int MEMORY_SAMPLES = 10;

    void run(Report report) throws IOException, InterruptedException {
        report.heading("%,d live games, each moving every %d s, for %d s"
                .formatted(games, PERIOD.toSeconds(), length.toSeconds()));
        try (Rig rig = new Rig();
                Load load = new Load(rig, games, true, PERIOD, 1)) {
            rig.startBotWithTiles();
            Thread.sleep(REST.toMillis());
            report.under("Resident memory, idle", rig.residentMib(), 250, "MiB");

            load.open(30);
            rig.discord.limitRate(true);
            load.measure(PERIOD.multipliedBy(2));
            Supplier<Load.Window> end = load.startWindow();
            List<Long> memory = new ArrayList<>();
            for (int sample = 0; sample < MEMORY_SAMPLES; sample++) {
                Thread.sleep(length.toMillis() / MEMORY_SAMPLES);
                memory.add(Math.round(rig.residentMib()));
            }
            describe(end.get(), report);
            report.figure("Requests turned away by the rate limit", (double) rig.discord.responses(429), "");
            report.under("Resident memory, peak", rig.peakResidentMib(), 450, "MiB");
            long growth = memory.get(MEMORY_SAMPLES - 1) - memory.get(MEMORY_SAMPLES / 2 - 1);
            report.under("Resident memory, growth in the second half", (double) growth, 10, "MiB");
            report.note("Resident MiB at each tenth: " + memory);
            load.finish(report);
        }
    }

    private void describe(Load.Window window, Report report) {
        Load.Tally tally = window.tally();
        // A table that waits for the bot makes no click, so a slow bot would lighten its own load.
        report.atLeast("Moves by people, a second", window.movesASecond(), 0.95 * games / PERIOD.toSeconds());
        report.figure(
                "Cores that the bot kept busy",
                1.0 * window.cpuTime().toNanos() / window.length().toNanos(),
                "");
        report.figure("Click to board, median", tally.redraws().millisAt(0.5), "ms");
        report.under("Click to board, p99", tally.redraws().millisAt(0.99), 100, "ms");
        report.under("Click to board, slowest", tally.redraws().millisAt(1), 3000, "ms");
        report.under("Click to the AI's reply, p99", tally.allReplies().millisAt(0.99), 2000, "ms");
        for (Level level : Level.values()) {
            report.figure("  at level " + level, tally.replies().get(level).millisAt(0.99), "ms");
        }
    }
}
