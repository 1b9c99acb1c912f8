package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Many clocks that run out together. */
class BurstTest extends WithBot {
    private static final int GAMES = 60;

    private final List<User> movers = new ArrayList<>();
    private final List<Message> boards = new ArrayList<>();

    @BeforeEach
    void startGames() {
        for (int number = 0; number < GAMES; number++) {
            User mover = discord.user("mover" + number);
            Message board = discord.user("host" + number)
                    .in(club.channel("table" + number))
                    .command("challenge", "side", "chaos", "clock", "15m")
                    .message();
            mover.click(board, "Accept");
            movers.add(mover);
            boards.add(board);
        }
        settle();
    }

    @Test
    void everyoneIsRemindedAndEveryBoardRedrawnWithinTheGlobalLimit() {
        pass(Duration.ofSeconds(1));
        discord.limitRate(true);

        pass(Duration.ofSeconds(14 * 60 + 50));

        assertThat(movers).allSatisfy(mover -> assertThat(mover.pings()).hasSize(1));
        assertThat(discord.requests(Route.CHANNEL_EDIT)).isEqualTo(GAMES);
        assertThat(discord.responses(429)).isZero();
    }

    @Test
    void channelEditsThatHangHoldUpNeitherANewBoardNorAnEditByToken() {
        pass(Duration.ofSeconds(14 * 60 + 30));
        Message first = game(ann, bob, general);
        resign(ann, first);
        ann.click(first, "Rematch");
        Message quick = game(ann, cat, general, "clock", "1m");
        pass(Duration.ofSeconds(1));
        discord.faults().always(Route.CHANNEL_EDIT, Fault.SLOW);

        clock.advance(Duration.ofMinutes(1));
        bot.tick();
        discord.faults().awaitHeld();
        bob.click(first, "Rematch");

        quick.awaitText("Aborted");
        assertThat(general.awaitMessage(message -> message.hasButton("C3")).text())
                .contains("**bob** is **Order**");
        assertThat(boards).noneMatch(board -> board.text().contains("Aborted"));
    }

    @Test
    void clicksAndBoardsDoNotWaitForRemindersWhichAreDroppedOnceOutOfDate() {
        long sent = discord.requests(Route.CHANNEL_SEND);
        discord.faults().always(Route.CHANNEL_SEND, Fault.SLOW);
        clock.advance(Duration.ofMinutes(13));
        bot.tick();
        discord.faults().awaitHeld();

        Message last = boards.get(GAMES - 1);
        movers.get(GAMES - 1).click(last, "C3");
        last.awaitButton("X");
        await().until(() -> {
            bot.tick();
            return rows("SELECT id FROM copy WHERE retry_at IS NOT NULL AND shown IS NOT version")
                    .isEmpty();
        });
        clock.advance(Duration.ofMinutes(2));
        bot.tick();
        boards.forEach(board -> board.awaitText("Aborted"));
        discord.faults().clear();
        settle();

        assertThat(discord.requests(Route.CHANNEL_SEND) - sent - GAMES)
                .as("reminders")
                .isBetween(1L, 8L);
        assertThat(movers)
                .allSatisfy(mover -> assertThat(mover.pings())
                        .filteredOn(ping -> !ping.isDeleted())
                        .singleElement()
                        .matches(ping -> ping.text().contains("game over")));
    }
}
