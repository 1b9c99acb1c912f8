package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import org.junit.jupiter.api.Test;

/** Discord waits three seconds for a first answer, however busy the bot is. */
class DeferralTest extends WithBot {
    @Test
    void callsThatCannotBeHandledInTimeAreDeferredAndAnsweredLater() {
        Message board = game(ann, bob, general);
        discord.answerWithin(Duration.ofSeconds(3));
        hold("handler");

        Reply click = ann.startClick(board, "C3");
        Reply command = cat.in(general).startCommand("help");

        assertThat(click.kind()).isEqualTo(Reply.Kind.DEFERRED_UPDATE);
        assertThat(command.kind()).isEqualTo(Reply.Kind.DEFERRED_MESSAGE);
        assertThat(board.hasButton("X")).isFalse();
        release();
        settle();
        assertThat(board.hasButton("X")).isTrue();
        assertThat(command.message().text()).contains("Order and Chaos");
    }
}
