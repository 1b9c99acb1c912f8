package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PingBudgetTest extends WithBot {
    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void theSentencesFit(String language) {
        ann.locale(language);
        bob.locale(language);
        Message board = game(ann, bob, general);
        check("start-" + language);
        ann.in(general).command("move", "cell", "c3", "symbol", "X");
        pass(Duration.ofMinutes(1));
        check("turn-" + language);
        pass(Duration.ofMinutes(11));
        check("reminder-" + language);
        pass(Duration.ofMinutes(3));
        check("timeout-" + language);
        ann.clickId(board, board.buttons().get(0).id());
        settle();
        check("rematch-" + language);
    }

    @Test
    void theFullestMessageFits() {
        for (int number = 0; number < 32; number++) {
            User host = discord.user("challenger" + number);
            Message board = host.in(general)
                    .command("challenge", "side", "order", "clock", "1m")
                    .message();
            discord.user("opponent" + number).click(board, "Accept");
            host.in(general).command("move", "cell", "c3", "symbol", "X");
        }
        pass(Duration.ofMinutes(1));

        assertThat(general.lastMessage().pinged()).hasSize(64);
        check("crowd");
    }

    private void check(String name) {
        Budgets.assertFits("ping-" + name, general.lastMessage());
    }
}
