package orderandchaos.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import orderandchaos.engine.Level;

/** How much later Easy answers while other people keep the Perfect level busy. */
record EasyBesidePerfect(int perfectGames, Duration warmUp, Duration length) {
    private static final int EASY_GAMES = 5;

    /** Quicker than people play, so that Perfect's threads always have work waiting. */
    private static final Duration PERIOD = Duration.ofMillis(500);

    void run(Report report) throws IOException, InterruptedException {
        report.heading("Easy beside %d people playing Perfect, for %d s".formatted(perfectGames, length.toSeconds()));
        try (Rig rig = new Rig()) {
            rig.startBotWithTiles();
            // The crowd comes first, so that the time alone is that of a warm process.
            Load.Window beside = measure(rig, perfectGames, warmUp);
            Load.Window alone = measure(rig, 0, PERIOD);
            report.figure(
                    "Cores that the bot kept busy",
                    1.0 * beside.cpuTime().toNanos() / beside.length().toNanos(),
                    "");
            report.figure("Perfect's answer, median", median(beside, Level.PERFECT), "ms");
            report.figure("Easy's answer beside them, median", median(beside, Level.EASY), "ms");
            report.figure("Easy's answer alone, median", median(alone, Level.EASY), "ms");
            report.under("As a multiple", median(beside, Level.EASY) / median(alone, Level.EASY), 2, "");
            report.none("Errors in the log", rig.loggedErrors());
        }
    }

    private Load.Window measure(Rig rig, int others, Duration settling) throws InterruptedException {
        IntFunction<Optional<Level>> levels = table -> Optional.of(table < EASY_GAMES ? Level.EASY : Level.PERFECT);
        try (Load load = new Load(rig, EASY_GAMES + others, levels, PERIOD, 1)) {
            load.open(0);
            load.measure(settling);
            Load.Window window = load.measure(length);
            load.stop();
            return window;
        }
    }

    private static double median(Load.Window window, Level level) {
        return window.tally().replies().get(level).millisAt(0.5);
    }
}
