package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.Server;
import org.junit.jupiter.api.Test;

/** The gateway is up, and Discord fails every request. */
class RequestOutageTest extends WithTournaments {
    @Test
    void theOnlyGameWaitsUntilItsMoverHasBeenShownTheMove() {
        Message board = game(ann, bob, general, "clock", "1m");
        move(ann, board, "a1X");
        discord.answerWithin(Duration.ofSeconds(3)).faults().failRequests();
        assertThat(bob.in(general)
                        .startCommand("move", "cell", "b2", "symbol", "O")
                        .wasAnswered())
                .isFalse();

        endOutageAfter(5);

        assertThat(position(board).stones()).isEqualTo(2);
        assertThat(board.text()).contains("⏳ " + in(Duration.ofMinutes(1)));
        pass(Duration.ofMinutes(1));
        assertThat(board.text()).contains("ran out of time");
    }

    @Test
    void aCheckInWaitsAlthoughTheBotHasNothingToSend() {
        Message call = begin("swiss", ann, bob, cat);
        pass(Duration.ofMinutes(3));
        discord.faults().failRequests();

        endOutageAfter(4);

        assertThat(call.text()).contains("forfeit " + in(Duration.ofMinutes(2)));
        win(ann, bob);
        assertThat(card.text()).contains("Round 2 of 2");
    }

    @Test
    void aChallengeThatNobodyHasSeenDoesNotExpire() {
        discord.answerWithin(Duration.ofSeconds(3)).faults().failRequests();
        assertThat(ann.in(general).startCommand("challenge", "opponent", bob).wasAnswered())
                .isFalse();

        endOutageAfter(90);
        pass(Duration.ofSeconds(5));

        assertThat(general.messages()).hasSize(1);
        press(bob, general.lastMessage(), "Accept");
        assertThat(rows("SELECT id FROM game")).hasSize(1);
    }

    @Test
    void aWelcomeIsPostedAfterwards() {
        Server fresh = discord.serverWithoutBot("Fresh");
        Channel chat = fresh.channel("chat");
        discord.faults().always(Route.CHANNEL_SEND, Fault.ERROR_500);
        fresh.addBot();
        ann.in(general).command("help");
        pass(Duration.ofSeconds(1));
        discord.faults().failRequests();

        endOutageAfter(30);

        assertThat(chat.messages()).singleElement().asString().contains("Thanks for adding");
    }

    @Test
    void aCallThatAloneKeepsFailingStopsNoClockAndDoesNotHoldItsRoundForEver() {
        Message board = game(dan, org, club.channel("other"), "clock", "1m");
        play(board, dan, org, "a1X b2O");
        discord.faults().always(Route.CHANNEL_SEND, Fault.ERROR_500);
        begin("knockout", ann, bob, cat);

        pass(Duration.ofMinutes(1));
        assertThat(board.text()).contains("ran out of time");

        for (int minutes = 0; minutes < 70; minutes++) {
            pass(Duration.ofMinutes(1));
        }
        assertThat(rows("SELECT state FROM tournament")).containsExactly("FINISHED");
    }

    private void endOutageAfter(int minutes) {
        for (int minute = 0; minute < minutes; minute++) {
            pass(Duration.ofMinutes(1));
        }
        discord.faults().clear();
        pass(Duration.ZERO);
    }

    private String in(Duration time) {
        return "<t:" + clock.instant().plus(time).getEpochSecond() + ":R>";
    }
}
