package orderandchaos.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import orderandchaos.e2e.Sql;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;

/** Many one-minute games whose reminders and timeouts fall due together, while other games go on. */
record Burst(int games, int otherGames) {
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final Duration WARM_UP = Duration.ofSeconds(30);
    private static final Duration LENGTH = Duration.ofSeconds(70);
    private static final int FIRST_NUMBER = 100_000;
    private static final int GAMES_IN_A_CHANNEL = 4;

    void run(Report report) throws IOException, InterruptedException {
        report.heading("%,d one-minute games fall due together, while %d others move every %d s"
                .formatted(games, otherGames, PERIOD.toSeconds()));
        try (Rig rig = new Rig();
                Load load = new Load(rig, otherGames, false, PERIOD, 1)) {
            rig.discord.limitRate(true);
            rig.startBotWithTiles();
            load.open(30);
            load.measure(WARM_UP);
            List<Message> boards = abandonGames(rig);
            // Starting them has taken a while, so their clocks are set to one moment.
            long deadline = System.currentTimeMillis() + 25_000;
            new Sql(rig.database())
                    .run("UPDATE game SET reminded = 0, deadline = %d, alarm = %d WHERE pace = '1m' AND ending IS NULL"
                            .formatted(deadline, deadline - 20_000));

            Supplier<Load.Window> end = load.startWindow();
            double threads = 0;
            for (long waited = 0; waited < LENGTH.toMillis(); waited += 100) {
                Thread.sleep(100);
                threads = Math.max(threads, rig.threads());
            }
            Timings clicks = end.get().tally().redraws();

            report.under("Answers of 429", (double) rig.discord.responses(429), 6, "");
            report.under("Threads, at most", threads, 100, "");
            report.under("Click to board in the other games, p99", clicks.millisAt(0.99), 100, "ms");
            report.figure("Reminders that arrived in time", (double) reminders(rig), "");
            report.none(
                    "Boards that do not show their end",
                    boards.stream()
                            .filter(board -> !board.text().contains("Aborted"))
                            .count());
            report.none("Errors in the log", rig.loggedErrors());
        }
    }

    private List<Message> abandonGames(Rig rig) {
        List<Message> boards = new ArrayList<>();
        for (int number = 0; number < games; number++) {
            Channel channel = rig.channel(FIRST_NUMBER + number / GAMES_IN_A_CHANNEL);
            boards.add(rig.player(FIRST_NUMBER + 2 * number)
                    .in(channel)
                    .command("challenge", "side", "chaos", "clock", "1m")
                    .message());
        }
        for (int number = 0; number < games; number++) {
            mover(rig, number).click(boards.get(number), "Accept");
        }
        return boards;
    }

    private long reminders(Rig rig) {
        return IntStream.range(0, games)
                .filter(number -> !mover(rig, number).pings().isEmpty())
                .count();
    }

    private static User mover(Rig rig, int number) {
        return rig.player(FIRST_NUMBER + 2 * number + 1);
    }
}
