package orderandchaos.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import orderandchaos.e2e.Audit;
import orderandchaos.e2e.Sighting;
import orderandchaos.e2e.Sql;
import orderandchaos.play.tournament.SwissTimes;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** A whole Swiss under the rate limit, with the bot killed once in every round. */
final class SwissEvent {
    private static final int LARGEST = 128;
    /** Longer than the first retry of a message, and far shorter than a clock. */
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private static final int MOST_STALLS = 10;
    /** The least that the two boards of one match show between them. */
    private static final int VIEWS_OF_A_MATCH = 30;

    private final int size;
    private final Random random = new Random(1);
    private final BlockingQueue<Snapshot> shown = new LinkedBlockingQueue<>();
    private final List<Competitor> players = new ArrayList<>();
    private int announcements;
    private int kills;
    private int stalls;

    SwissEvent(int size) {
        this.size = size;
    }

    void run(Report report) throws IOException, InterruptedException {
        report.heading("Pairing a Swiss of " + LARGEST + ", from a cold start");
        report.under(
                "The slowest round",
                (double) Collections.max(SwissTimes.of(LARGEST)).toMillis(),
                1000,
                "ms");

        report.heading("A Swiss of %d under the rate limit, with kill -9 in every round".formatted(size));
        try (Rig rig = new Rig()) {
            rig.discord.limitRate(true).keepHistory(true);
            Channel channel = rig.channel(0);
            User organiser = rig.player(size);
            channel.server().manager(organiser);
            rig.startBotWithTiles();
            Message card = organiser
                    .in(channel)
                    .command("tournament create", "name", "Open")
                    .message();
            for (int number = 0; number < size; number++) {
                players.add(new Competitor(rig.player(number)));
                rig.player(number).click(card, "Join");
            }
            Audit audit = new Audit(rig.discord, rig.database(), 1);
            rig.discord.onMessage(shown::add);
            long start = System.nanoTime();
            organiser.startClick(card, "Start");
            play(rig, audit);
            report.figure("Time taken", (System.nanoTime() - start) / 1e9, "s");

            // Whatever the last kill cut off is redrawn by now, and anything that would be sent twice has been.
            for (Snapshot late = next(); late != null; late = next()) {
                take(late, audit);
            }
            check(rig, audit, card, report);
        }
    }

    private void play(Rig rig, Audit audit) throws IOException, InterruptedException {
        int untilKill = viewsUntilKill();
        while (announcements == 0 && stalls < MOST_STALLS) {
            Snapshot message = next();
            if (message == null) {
                stalls++;
                players.forEach(Competitor::pressPlay);
                continue;
            }
            take(message, audit);
            if (kills < players.get(0).calls.size() && --untilKill <= 0) {
                rig.kill();
                rig.startBot();
                kills++;
                untilKill = viewsUntilKill();
                players.forEach(Competitor::pressPlay);
            }
        }
    }

    private int viewsUntilKill() {
        return 1 + random.nextInt(size / 2 * VIEWS_OF_A_MATCH);
    }

    private Snapshot next() throws InterruptedException {
        return shown.poll(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void take(Snapshot message, Audit audit) {
        Optional<Sighting> game = audit.see(message);
        if (game.isPresent()) {
            players.stream()
                    .filter(player -> message.isPrivateTo(player.user))
                    .forEach(player -> player.see(message, game.get()));
        } else if (!message.isPrivate() && message.text().startsWith("**Open** · Round")) {
            players.stream()
                    .filter(player -> message.message().pinged().contains(player.user))
                    .forEach(player -> player.called(message.message()));
        } else if (!message.isPrivate() && message.text().startsWith("**Open**\n🏆")) {
            announcements++;
        }
    }

    private void check(Rig rig, Audit audit, Message card, Report report) throws IOException {
        Sql sql = new Sql(rig.database());
        long rounds = sql.number("SELECT rounds FROM tournament");
        long played = sql.number("""
                SELECT count(*) FROM pairing JOIN game ON first_game = match_id
                WHERE ending = 'FIVE' AND verdict = CASE match_outcome
                    WHEN 'DRAW' THEN 'DRAW' WHEN 'ORDER_WINS' THEN 'SECOND_WINS' ELSE 'FIRST_WINS' END
                """);
        report.figure("Rounds", (double) rounds, "");
        report.figure("Matches played out and entered", (double) played, "");
        report.figure(
                "Requests to the channel",
                (double) Stream.of(Route.CHANNEL_SEND, Route.CHANNEL_EDIT, Route.CHANNEL_DELETE)
                        .mapToLong(rig.discord::requests)
                        .sum(),
                "");
        report.none("Rounds without a kill", rounds - kills);
        report.none("Answers of 429", rig.discord.responses(429));
        report.none("Matches lost, forfeited or entered wrongly", rounds * (size / 2) - played);
        report.none("Games beyond two for each match", sql.number("SELECT count(*) FROM game") - 2 * played);
        report.none(
                "Second meetings and byes",
                sql.number(
                        "SELECT count(*) - count(DISTINCT min(first, second) * 1000 + max(first, second)) FROM pairing"));
        report.none(
                "Players not called exactly once a round",
                players.stream().filter(player -> player.calls.size() != rounds).count());
        report.none(
                "Winners not announced exactly once",
                announcements == 1 && card.text().contains("🏆") ? 0 : 1);
        report.none("Times that all stood still", stalls);
        report.none("Findings of the audit", audit.findings());
        report.none("Breaches of Discord's rules", rig.discord.takeBreaches());
        report.none("Errors in the log", rig.loggedErrors());
    }
}
