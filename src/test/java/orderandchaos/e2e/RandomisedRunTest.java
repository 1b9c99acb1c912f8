package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.db.file.Backups;
import orderandchaos.play.message.MessageRef.InteractionToken;
import orderandchaos.play.tournament.Format;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A crowd plays every mode and tournament while Discord misbehaves, {@link Mishaps} strike, the bot restarts and a backup is restored, and then the {@link Audit} must find nothing.
 * The seed fixes the choices and the faults, though not how threads interleave. {@code -Dseeds=N} tries more.
 */
class RandomisedRunTest extends WithBot {
    private static final int ROUNDS = 3;
    private static final int ACTIONS_IN_A_ROUND = 300;
    private static final int ACTIONS_IN_AN_OUTAGE = 30;

    private final Random random = new Random();
    private Sql sql;
    private Audit audit;
    private Crowd crowd;
    private Cups cups;
    private Mishaps mishaps;
    private RestoreAudit restore;

    RandomisedRunTest() {
        discord.shards(2);
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingIsLostOrCountedTwice(int seed) throws InterruptedException {
        random.setSeed(seed);
        sql = new Sql(database());
        audit = Audit.watching(discord.limitRate(true), database());
        crowd = new Crowd(discord, random);
        crowd.startEveryMode();
        cat.in(general).command("passplay");
        cups = new Cups(discord, random);
        Stream.of(Format.values()).forEach(cups::start);
        crowd.seat(cups.players, cups.arena);
        mishaps = new Mishaps(discord, sql, audit, random);
        for (int round = 1; round <= ROUNDS; round++) {
            playThroughFaults(round == 1 ? () -> Backups.create(database(), backup().file()) : () -> {});
            if (round == 1) {
                restore = restoreTheBackup();
                discord.application()
                        .addCommand("retired", "Of an older release")
                        .limitOverwrites(432);
            }
            restart();
            if (round == 2) {
                discord.application().limitOverwrites(0);
                recover();
                // So that no token runs out under a request while the outage's minutes go by.
                pass(InteractionToken.LIFE);
                playThroughAnOutage();
                pass(InteractionToken.LIFE);
            }
        }
        recover();
        assertThat(audit.findings()).isEmpty();

        audit.boards.awaitingAClick().forEach(crowd::touch);
        recover();
        assertThat(audit.boards.awaitingAClick()).isEmpty();
        assertThat(audit.findings()).isEmpty();

        letTournamentsRunOut();
        assertThat(rows("SELECT format FROM tournament WHERE state = 'RUNNING'"))
                .isEmpty();
        assertThat(audit.findings()).isEmpty();

        assertThat(restore.findings()).isEmpty();

        assertThat(restore.lostOneOfEach()).isTrue();
        assertThat(discord.responses(503)).isPositive();
        assertThat(Coverage.missingFrom(sql))
                .as("%s", rows("SELECT format || ' ' || state FROM tournament"))
                .isEmpty();
        assertThat(mishaps.struck()).containsExactlyInAnyOrder(Mishaps.Kind.values());
        assertThat(audit.boards.hasSeenASpectator()).isTrue();
        assertThat(discord.faults().injected()).isPositive();
        assertThat(discord.resumes()).isPositive();
        assertThat(discord.application().commandNames()).doesNotContain("retired");
    }

    private void injectFaults() {
        discord.faults()
                .atRate(
                        0.06,
                        random.nextLong(),
                        Fault.RATE_LIMITED,
                        Fault.ERROR_500,
                        Fault.ERROR_500_AFTER,
                        Fault.ERROR_502,
                        Fault.ERROR_502_AFTER,
                        Fault.SLOW,
                        Fault.SLOW_AFTER);
    }

    private void playThroughFaults(Runnable onceOnTheWay) throws InterruptedException {
        injectFaults();
        int drop = random.nextInt(ACTIONS_IN_A_ROUND);
        int moment = random.nextInt(ACTIONS_IN_A_ROUND);
        int rush = random.nextInt(ACTIONS_IN_A_ROUND);
        for (int action = 0; action < ACTIONS_IN_A_ROUND; action++) {
            Reply reply = act();
            if (action == drop) {
                mishaps.relent();
                discord.faults().dropGateway();
                discord.awaitReady();
            }
            if (action == moment) {
                onceOnTheWay.run();
            }
            if (action == rush) {
                // The reminders and timeouts of all short games fall due together. No request may span the jump, since
                // a real one never takes longer than Discord keeps its nonce.
                discord.faults().clear();
                mishaps.relent();
                settle();
                injectFaults();
                clock.advance(Duration.ofSeconds(270));
                bot.tick();
            }
            if (random.nextInt(4) > 0) {
                glanceAt(reply);
            }
            if (random.nextInt(20) == 0) {
                discord.faults().release();
            }
            if (action % 25 == drop % 25) {
                mishaps.strike();
            }
            if (random.nextInt(50) == 0) {
                clock.advance(Duration.ofSeconds(10));
                bot.tick();
            }
        }
        discord.faults().clear();
        mishaps.end();
    }

    /** Since the backup, cat has been forgotten, and ann has a board, a challenge and a card that the restore loses. */
    private RestoreAudit restoreTheBackup() {
        recover();
        Message panel = cat.in(general).command("privacy").message();
        cat.click(panel, "Forget me");
        cat.click(panel, "Yes, forget me");
        List<Supplier<Snapshot>> makers = List.of(
                () -> ann.in(general).command("passplay").snapshot(),
                () -> bob.in(general).command("challenge", "opponent", ann).snapshot(),
                () -> cups.create(Format.SWISS));
        List<Snapshot> lost = makers.stream().map(Supplier::get).toList();
        recover();
        assertThat(audit.findings()).isEmpty();
        stop();

        RestoreAudit restored = new RestoreAudit(sql, backup(), cat);
        Backups.restore(backup().file(), database());
        audit.restored();
        start();

        List<Snapshot> fresh = makers.stream().map(Supplier::get).toList();
        assertThat(ann.clickId(
                                lost.get(0),
                                Sighting.of(lost.get(0)).orElseThrow().buttonFor(Notation.move("c3X")))
                        .isPrivate())
                .as("refused")
                .isTrue();
        assertThat(ann.click(lost.get(1), "Accept").isPrivate()).as("refused").isTrue();
        assertThat(ann.click(lost.get(2), "Join").isPrivate()).as("refused").isTrue();
        settle();
        assertThat(fresh).allSatisfy(made -> assertThat(made.message().text()).isEqualTo(made.text()));
        assertThat(restored.findings()).isEmpty();
        return restored;
    }

    /** Every request fails for longer than a move or a check-in may take, while clicks still reach the bot. */
    private void playThroughAnOutage() {
        cups.start(Format.KNOCKOUT);
        Message board = game(ann, bob, general, "clock", "1m");
        play(board, ann, bob, "a1X b2O");
        OutageAudit outage = new OutageAudit(sql);

        // The bot asks at each tick whether Discord is back, and a test's ticks come far more often than once a second.
        discord.limitRate(false).faults().failRequests();
        ann.startClickId(board, Sighting.of(board.snapshot()).orElseThrow().buttonFor(Notation.move("c3X")));
        await().until(() ->
                !rows("SELECT id FROM game WHERE moves = 'a1X b2O c3X'").isEmpty());
        IntStream.range(0, ACTIONS_IN_AN_OUTAGE).forEach(action -> act());
        for (int minute = 0; minute < 6; minute++) {
            // Without waiting for the bot to come to rest, since JDA's retries take real seconds.
            clock.advance(Duration.ofMinutes(1));
            bot.tick();
        }
        discord.faults().clear();
        pass(Duration.ZERO);

        assertThat(outage.findings()).isEmpty();
        recover();
        discord.limitRate(true);
    }

    private Sql backup() {
        return new Sql(folder.resolve("backup.db"));
    }

    private Reply act() {
        return random.nextInt(10) == 0 ? cups.act() : crowd.act();
    }

    private void letTournamentsRunOut() {
        for (int turn = 0;
                turn < 30
                        && !rows("SELECT id FROM tournament WHERE state = 'RUNNING'")
                                .isEmpty();
                turn++) {
            pass(Duration.ofMinutes(5));
        }
        recover();
    }

    /** A player goes on when the answer comes, or a moment later without it. */
    private static void glanceAt(Reply reply) throws InterruptedException {
        CountDownLatch shown = new CountDownLatch(1);
        reply.onShown(message -> shown.countDown());
        var unused = shown.await(25, TimeUnit.MILLISECONDS);
    }

    /** Gives every retry its turn. */
    private void recover() {
        for (int turn = 0; turn < 6; turn++) {
            pass(Duration.ofSeconds(10));
        }
    }
}
