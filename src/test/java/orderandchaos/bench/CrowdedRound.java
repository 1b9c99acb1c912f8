package orderandchaos.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import orderandchaos.e2e.Sql;
import orderandchaos.play.Pace;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** How late the pings of a round on the one-minute clock land, when everyone checks in and then nobody moves. */
record CrowdedRound(int size, Duration checkIn) {
    private static final Pace PACE = Pace.ONE_MINUTE;
    private static final int TARGET_MILLIS = 6000;

    /** A ping that a user should get, and when, in milliseconds since the epoch. */
    private record Due(long userId, long at) {}

    void run(Report report) throws IOException, InterruptedException {
        report.heading(
                "A round of %d on the one-minute clock, who check in within %d s".formatted(size, checkIn.toSeconds()));
        try (Rig rig = new Rig()) {
            rig.discord.limitRate(true).keepHistory(true);
            Channel channel = rig.channel(0);
            User organiser = rig.player(size);
            channel.server().manager(organiser);
            rig.startBotWithTiles();
            Message card = organiser
                    .in(channel)
                    .command("tournament create", "name", "Open", "clock", PACE.code())
                    .message();
            List<User> players = new ArrayList<>(
                    IntStream.range(0, size).mapToObj(rig::player).toList());
            players.forEach(player -> player.click(card, "Join"));
            organiser.startClick(card, "Start");
            Collections.shuffle(players, new Random(1));
            for (User player : players) {
                player.startClick(player.awaitPing(1), "Play");
                Thread.sleep(checkIn.toMillis() / size);
            }
            Thread.sleep(PACE.perMove().toMillis());

            List<Due> starts = due(rig, "iif(waited = 'ORDER', order_id, chaos_id)", Duration.ZERO);
            report.none("Matches that did not start", size / 2 - starts.size());
            report(report, "Start pings", starts, players, "started");
            report(report, "Reminders", due(rig, "order_id", PACE.perMove().minus(PACE.warning())), players, "⏰");
            report.figure("Posts in the channel", (double) rig.discord.requests(Route.CHANNEL_SEND), "");
            report.none("Answers of 429", rig.discord.responses(429));
            report.none("Breaches of Discord's rules", rig.discord.takeBreaches());
            report.none("Errors in the log", rig.loggedErrors());
        }
    }

    private static List<Due> due(Rig rig, String player, Duration afterStart) {
        return new Sql(rig.database())
                .rows(
                        "SELECT user_id, started_at FROM game JOIN identity ON player_id = %s WHERE match_game = 1"
                                .formatted(player),
                        row -> new Due(row.getLong(1), row.getLong(2) + afterStart.toMillis()));
    }

    private static void report(Report report, String what, List<Due> pings, List<User> players, String word) {
        Timings delays = new Timings();
        for (Due due : pings) {
            players.stream()
                    .filter(player -> player.id() == due.userId())
                    .flatMap(player -> landed(player, word).stream())
                    .forEach(at -> delays.add(TimeUnit.MILLISECONDS.toNanos(at - due.at())));
        }
        report.figure(what + " late by, median", delays.millisAt(0.5), "ms");
        report.under(what + " late by, at most", delays.millisAt(1), TARGET_MILLIS, "ms");
        report.none(what + " that never came", pings.size() - delays.count());
    }

    /** When the player was first pinged by a line with that word. The round's call comes before all others. */
    private static Optional<Long> landed(User player, String word) {
        return player.pings().stream()
                .skip(1)
                .map(ping -> ping.history().get(0))
                .filter(ping ->
                        ping.text().lines().anyMatch(line -> line.contains(player.mention()) && line.contains(word)))
                .findFirst()
                .map(Snapshot::nanoTime)
                .map(nanos -> System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanos));
    }
}
