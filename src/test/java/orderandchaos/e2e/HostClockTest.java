package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import orderandchaos.app.RunningBot;
import orderandchaos.app.SteadyClock;
import orderandchaos.app.settings.HttpSettings;
import orderandchaos.app.settings.Settings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.engine.EngineSettings;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.event.Level;

/** The host's clock goes wrong, while {@link #clock} is the true time that Discord and the players have. */
class HostClockTest extends WithTournaments {
    private volatile Duration hostError = Duration.ZERO;

    /** How long the machine has been suspended, which its count of nanoseconds misses. */
    private volatile Duration asleep = Duration.ZERO;

    @Override
    protected void start() {
        SteadyClock host = new SteadyClock(() -> clock.instant().plus(hostError), this::nanos);
        Settings settings = new Settings(
                database(),
                new DiscordSettings(discord.token(), URI.create(discord.apiUrl()), 0),
                limits(),
                EngineSettings.DEFAULT,
                HttpSettings.DEFAULT,
                Level.INFO,
                backups(),
                contacts());
        bot = RunningBot.start(
                settings, host.withZone(ZoneOffset.UTC), new Random(1), meters, new CompletableFuture<>());
        settle();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-PT1H", "P40D"})
    void aGameKeepsItsTimeThroughAJumpAndAStop(Duration error) {
        hostError = error;
        Message board = game(ann, bob, general, "clock", "1m");
        play(board, ann, bob, "a1X b2O");
        pass(Duration.ofSeconds(10));
        assertDueIn(50, board);

        stop();
        clock.advance(Duration.ofSeconds(90));
        start();

        assertDueIn(50, board);
        pass(Duration.ofSeconds(49));
        assertThat(board.text()).contains("Move 3");
        pass(Duration.ofSeconds(1));
        assertThat(board.text()).contains("ran out of time");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fortyDaysAheadForFiveSecondsLeaveTheCalendarAlone(boolean acrossAStop) {
        Channel news = club.channel("news");
        Message admin = org.in(general).command("admin").message();
        org.click(admin, "Events");
        org.chooseChannels(admin, news);
        create("swiss", List.of(ann), "starts", "in 72h");
        Message solo = dan.in(general).command("play").message();

        for (Duration error : List.of(Duration.ofDays(40), Duration.ZERO)) {
            hostError = error;
            if (acrossAStop) {
                restart();
            }
            pass(Duration.ofSeconds(5));
        }
        pass(Duration.ofDays(1));

        assertThat(rows("SELECT state FROM tournament")).containsExactly("OPEN");
        assertThat(solo.text()).doesNotContain("Dropped");
        assertThat(news.messages()).hasSize(2);
        assertThat(news.lastMessage().text()).contains("2030-03-14");
    }

    @Test
    void aSuspendedMachineCatchesUpAndGivesTheTimeBack() {
        Message board = game(ann, bob, general, "clock", "5m");
        play(board, ann, bob, "a1X b2O");

        synchronized (this) {
            asleep = Duration.ofHours(2);
            clock.advance(asleep);
        }
        pass(Duration.ofSeconds(10));

        assertDueIn(300, board);
    }

    private synchronized long nanos() {
        return Duration.between(Instant.EPOCH, clock.instant()).minus(asleep).toNanos();
    }

    private void assertDueIn(int seconds, Message board) {
        assertThat(board.text()).contains("⏳ <t:" + (clock.instant().getEpochSecond() + seconds) + ":R>");
    }
}
