package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class FirstAnswerTest extends WithBot {
    @Test
    void discordIsNotAskedToSendARedrawnBoardBack() {
        Message board = ann.in(general).command("passplay").message();
        settle();
        long empty = discord.responses(204);

        move(ann, board, "c3X");

        assertThat(discord.responses(204) - empty).isEqualTo(2);
    }

    @Test
    void oneThatMeetsARateLimitIsSentAgainAfterTheWait() {
        discord.faults().once(Route.CALLBACK, Fault.RATE_LIMITED);

        Reply help = ann.in(general).command("help");

        assertThat(help.text()).contains("Order and Chaos");
        assertThat(Duration.ofNanos(help.snapshot().nanoTime() - help.sentNanos()))
                .isGreaterThan(Duration.ofSeconds(1));
        assertThat(discord.responses(429)).isEqualTo(1);
    }
}
