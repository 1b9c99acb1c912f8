package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import java.time.Duration;
import java.util.List;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** How the bot's commands get to Discord, and what goes on meanwhile. */
class CommandSetTest extends WithBot {
    @Test
    void anUnchangedSetIsNotSentAgain() {
        restart();

        assertThat(discord.requests(Route.REGISTER_COMMANDS)).isEqualTo(1);
        assertThat(discord.requests(Route.UPSERT_COMMAND)).isZero();
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWaitOfMinutesHoldsUpNeitherTheStartNorTheChores() {
        Message board = game(ann, bob, general, "clock", "1m");
        play(board, ann, bob, "c3X d4O");
        discord.application().addCommand("retired", "Of an older release").limitOverwrites(432);

        restart();
        pass(Duration.ofSeconds(431));

        assertThat(board.text()).contains("ran out of time");
        assertThat(log.take(Level.WARN)).singleElement().asString().contains("again in 432 s");
        assertThat(discord.responses(429)).isEqualTo(1);
        discord.application().limitOverwrites(0);
        pass(Duration.ofSeconds(1));
        assertThat(discord.application().commandNames()).contains("play").doesNotContain("retired");
    }

    @Test
    void anEntryPointCommandIsKeptWhileTheOthersChange() {
        List<String> names = discord.application().commandNames();
        String play = discord.application().command("play").toString();
        discord.application().addEntryPoint().addCommand("retired", "Gone").addCommand("play", "Older words");

        restart();

        assertThat(discord.application().hasEntryPoint()).isTrue();
        assertThat(discord.application().commandNames()).containsExactlyInAnyOrderElementsOf(names);
        assertThat(discord.application().command("play")).hasToString(play);
        assertThat(discord.requests(Route.UPSERT_COMMAND)).isEqualTo(1);
    }

    @Test
    void commandsThatDiscordFailsToTakeAreOfferedAgainWithoutAnotherLogin() {
        stop();
        discord.application().addCommand("retired", "Of an older release");
        discord.faults().once(Route.REGISTER_COMMANDS, Fault.ERROR_500);

        start();

        assertThat(log.take(Level.WARN)).singleElement().asString().contains("did not take the commands");
        assertThat(ann.in(general).command("help").text()).contains("Order and Chaos");
        pass(Duration.ofSeconds(59));
        assertThat(discord.requests(Route.REGISTER_COMMANDS)).isEqualTo(2);
        pass(Duration.ofSeconds(1));
        pass(Duration.ofMinutes(5));
        assertThat(discord.requests(Route.REGISTER_COMMANDS)).isEqualTo(3);
        assertThat(discord.identifies()).isEqualTo(2);
    }
}
