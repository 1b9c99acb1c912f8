package orderandchaos.bench;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import orderandchaos.e2e.Sql;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;

/** The requests whose work grows with a server's or a player's history, each made while others are playing. */
final class LongHistory {
    private static final int TABLES = 20;
    private static final Duration PERIOD = Duration.ofMillis(100);
    private static final Duration WARM_UP = Duration.ofSeconds(20);
    private static final Duration BASELINE = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Rig rig;
    private final Load load;
    private final Report report;
    private final User veteran;
    private final Channel lobby;

    private LongHistory(Rig rig, Load load, Report report) {
        this.rig = rig;
        this.load = load;
        this.report = report;
        // No table has this player or this channel, which is in the archive's first server.
        this.veteran = rig.player(2 * TABLES);
        this.lobby = rig.channel(0).server().manager(veteran).channel("lobby");
    }

    static void run(int laterGames, int ownGames, Report report)
            throws IOException, SQLException, InterruptedException {
        report.heading("A void with %,d later games in its server".formatted(laterGames));
        measure(new Archive(laterGames + 1, Archive.Shape.ONE_SERVER), report, LongHistory::voidTheFirstGame);
        report.heading("A player with %,d games in one server".formatted(ownGames));
        measure(new Archive(ownGames, Archive.Shape.ONE_PLAYER), report, LongHistory::askForEverything);
    }

    private static void measure(Archive archive, Report report, Consumer<LongHistory> requests)
            throws IOException, SQLException, InterruptedException {
        try (Rig rig = new Rig();
                Load load = new Load(rig, TABLES, false, PERIOD, archive.games() + 1L)) {
            LongHistory history = new LongHistory(rig, load, report);
            archive.install(rig, List.of(history.veteran));
            rig.startBotWithTiles();
            load.open(0);
            load.measure(WARM_UP);
            report.figure(
                    "Nothing else going on: slowest move",
                    load.measure(BASELINE).tally().redraws().millisAt(1),
                    "ms");
            requests.accept(history);
            report.figure("Peak resident memory", rig.peakResidentMib(), "MiB");
            report.none("Clicks never answered", load.stop());
            report.none("Errors in the log", rig.loggedErrors());
        }
    }

    private void askForEverything() {
        time(
                "/stats, /history and /leaderboard",
                () -> Stream.of("stats", "history", "leaderboard").forEach(this::command));
        time("The list of games to void", () -> {
            Message panel = command("admin");
            veteran.click(panel, "Corrections");
            veteran.click(panel.awaitButton("Void a game"), "Void a game");
            panel.awaitText("Which result");
        });
        time("Export", () -> {
            veteran.click(command("privacy"), "Export");
            waitFor(() -> lobby.messagesSeenBy(veteran).stream()
                    .anyMatch(message -> message.text().matches("(?s).*(Here is your data|It is the last).*")));
        });
        report.figure(
                "Export: files",
                lobby.messagesSeenBy(veteran).stream()
                                .filter(message -> message.text().matches("(?is).*your data[.,].*"))
                                .count()
                        * 1.0,
                "");
        voidTheFirstGame();
        time("Reset leaderboards", () -> press("admin", "1:admin:afresh", "have been reset"));
        time("Forget me", () -> press("privacy", "1:privacy:forget", "forgotten you"));
    }

    private void voidTheFirstGame() {
        time("Void", () -> press("admin", "1:admin:apply:void:1", "is void"));
    }

    /** Presses a button, and waits for its answer and for all the work that it leaves. */
    private void press(String command, String id, String answer) {
        Message panel = command(command);
        veteran.clickId(panel, id);
        panel.awaitText(answer);
        Sql sql = new Sql(rig.database());
        waitFor(() -> sql.number("SELECT (SELECT count(*) FROM backlog) + (SELECT count(*) FROM erasure)") == 0);
    }

    private Message command(String name) {
        return veteran.in(lobby).command(name).message();
    }

    private void time(String name, Runnable request) {
        Supplier<Load.Window> end = load.startWindow();
        long start = System.nanoTime();
        request.run();
        report.figure(name + ": done in", (System.nanoTime() - start) / 1e9, "s");
        // A move that the request held up lands only after it.
        await().pollDelay(Duration.ofSeconds(1)).until(() -> true);
        report.figure(name + ": slowest move", end.get().tally().redraws().millisAt(1), "ms");
    }

    private static void waitFor(BooleanSupplier condition) {
        await().pollInterval(Duration.ofMillis(200)).atMost(PATIENCE).until(condition::getAsBoolean);
    }
}
