package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import orderandchaos.play.message.MessageRef;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Patience;
import orderandchaos.standin.Reply;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A crowd plays every mode and tournament while Discord misbehaves, {@link Mishaps} strike and the bot restarts, and then the {@link Audit} must find nothing.
 * The seed fixes the choices and the faults, though not how threads interleave. {@code -Dseeds=N} tries more.
 */
class RandomisedRunTest extends WithBot {
    private static final int ROUNDS = 3;
    private static final int ACTIONS_IN_A_ROUND = 300;

    private final Random random = new Random();
    private Sql sql;
    private Audit audit;
    private Crowd crowd;
    private Cups cups;
    private Mishaps mishaps;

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
        audit = Audit.watching(discord.limitRate(true).answerWithin(Patience.LIMIT), database());
        crowd = new Crowd(discord, random);
        crowd.startEveryMode();
        cups = new Cups(discord, random);
        cups.startEveryFormat();
        crowd.seat(cups.players, cups.arena);
        mishaps = new Mishaps(discord, sql, audit, random);
        for (int round = 1; round <= ROUNDS; round++) {
            playThroughFaults();
            if (round == 1) {
                discord.application()
                        .addCommand("retired", "Of an older release")
                        .limitOverwrites(432);
            }
            restart();
            if (round == 2) {
                discord.application().limitOverwrites(0);
                recover();
                pass(MessageRef.Token.LIFE);
            }
        }
        recover();
        assertThat(audit.findings()).isEmpty();

        audit.boardsAwaitingAClick().forEach(crowd::touch);
        recover();
        assertThat(audit.boardsAwaitingAClick()).isEmpty();
        assertThat(audit.findings()).isEmpty();

        letTournamentsRunOut();
        assertThat(audit.findings()).isEmpty();

        assertThat(Coverage.missingFrom(sql)).isEmpty();
        assertThat(mishaps.struck()).containsExactlyInAnyOrder(Mishaps.Kind.values());
        assertThat(audit.hasSeenASpectator()).isTrue();
        assertThat(discord.faults().injected()).isPositive();
        assertThat(discord.resumes()).isPositive();
        assertThat(discord.application().commandNames()).doesNotContain("retired");
    }

    private void playThroughFaults() throws InterruptedException {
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
        int drop = random.nextInt(ACTIONS_IN_A_ROUND);
        int rush = random.nextInt(ACTIONS_IN_A_ROUND);
        for (int action = 0; action < ACTIONS_IN_A_ROUND; action++) {
            Reply reply = act();
            if (action == drop) {
                mishaps.relent();
                discord.faults().dropGateway();
                discord.awaitReady();
            }
            if (action == rush) {
                // The reminders and timeouts of all short games fall due together.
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
