package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A post lands, its answer is lost, and the bot is down until Discord has forgotten the nonce. */
class UnheardPostsTest extends WithTournaments {
    @Test
    void aCallIsFoundAgainAndShowsTheTrueForfeitTime() {
        loseTheNextAnswer();
        Message call = begin("swiss", ann, bob, cat);

        goDown();

        assertThat(posted("Round 1 of 2")).containsExactly(call);
        assertThat(ann.pings()).containsExactly(call);
        long deadline = new Sql(database()).number("SELECT max(deadline) FROM pairing") / 1000;
        assertThat(deadline).isGreaterThan(clock.instant().getEpochSecond());
        assertThat(call.text()).contains("forfeit <t:" + deadline + ":R>");
        assertThat(rows("SELECT * FROM sending")).isEmpty();
    }

    @Test
    void whereTheHistoryIsClosedACallIsNotRepeatedAndItsCheckInLastsLonger() {
        general.deny(Permission.MESSAGE_HISTORY);
        loseTheNextAnswer();
        Message call = begin("swiss", ann, bob, cat);

        goDown();
        pass(Duration.ofMinutes(8));

        assertThat(posted("Round 1 of 2")).containsExactly(call);
        win(ann, bob);
        assertThat(card.text()).contains("Round 2 of 2");
    }

    @Test
    void aCallThatNeverLandedIsPosted() {
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500);
        begin("swiss", ann, bob, cat);

        goDown();

        assertThat(posted("Round 1 of 2")).hasSize(1);
    }

    @Test
    void aCallWhoseDeadlineHasMovedStillPingsAsAFollowUp() {
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500);
        begin("swiss", ann, bob, cat);
        general.deny(Permission.MESSAGE_SEND);

        goDown();

        assertThat(posted("Round 1 of 2"))
                .singleElement()
                .satisfies(call -> assertThat(call.pinged()).contains(ann, bob));
    }

    @Test
    void aServerThatIsUnavailableAtTheStartIsSearchedOnceItIsBack() {
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500);
        begin("swiss", ann, bob, cat);
        club.becomeUnavailable();
        goDown();

        club.becomeAvailable();
        ann.in(general).command("help");
        pass(Duration.ofSeconds(30));

        assertThat(posted("Round 1 of 2")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theWinnerIsAnnouncedOnce(boolean asFollowUp) {
        begin("knockout", ann, bob, cat);
        win(bob, cat);
        if (asFollowUp) {
            general.deny(Permission.MESSAGE_SEND);
        }
        press(ann, card, "Play");
        press(bob, card, "Play");
        resign(bob, board(bob));
        Message question = privateAnswer(bob.click(board(bob), "⋯"));
        discord.faults().once(asFollowUp ? Route.FOLLOW_UP : Route.CHANNEL_SEND, Fault.ERROR_500_AFTER);
        press(bob, question, "Resign");
        assertThat(rows("SELECT message_id FROM notice WHERE kind = 'END'")).containsExactly("0");

        goDown();

        assertThat(posted("has won")).hasSize(1);
    }

    @Test
    void aRematchHasOneBoardWhichCatchesUp() {
        Message first = game(ann, bob, general);
        play(first, ann, bob, ORDER_WINS);
        press(ann, first, "Rematch");
        loseTheNextAnswer();
        bob.clickId(first, first.buttons().get(0).id());
        settle();
        assertThat(rows("SELECT message_id FROM copy WHERE game_id = 2")).containsExactly("0");

        goDown();

        long deadline = new Sql(database()).number("SELECT max(deadline) FROM game") / 1000;
        assertThat(general.messages())
                .filteredOn(message -> message.hasButton("C3"))
                .singleElement()
                .satisfies(board -> assertThat(board.text()).contains("⏳ <t:" + deadline + ":R>"));
    }

    @Test
    void twoRepostsThatLookAlikeDoNotTakeTheSameMessage() {
        game(ann, bob, general, "clock", "1d");
        Message ping = general.awaitMessage(message -> message.hasButton("Show board"));
        for (int repost = 0; repost < 2; repost++) {
            loseTheNextAnswer();
            ann.startClick(ping, "Show board").kind();
            settle();
        }

        goDown();

        assertThat(rows("SELECT message_id FROM copy WHERE game_id = 1")).doesNotHaveDuplicates();
        assertThat(general.messages())
                .filteredOn(message -> message.hasButton("C3"))
                .hasSize(1);
    }

    @Test
    void aSecondBoardIsDeletedWhenAClickShowsThatTheFirstHasLanded() {
        general.deny(Permission.MESSAGE_HISTORY);
        discord.faults().once(Route.CALLBACK, Fault.ERROR_500_AFTER).always(Route.TOKEN_GET, Fault.ERROR_500);
        ann.in(general).startCommand("passplay");
        Message first = general.awaitMessage(message -> message.hasButton("C3"));
        settle();
        discord.faults().clear();
        discord.faults().once(Route.CHANNEL_SEND, Fault.SLOW_AFTER);
        clock.advance(Duration.ofMinutes(16));
        bot.tick();
        Message second = general.awaitMessage(message -> message.hasButton("C3") && !message.equals(first));

        ann.startClick(first, "C3").kind();
        discord.faults().release();
        settle();

        assertThat(second.isDeleted()).isTrue();
        assertThat(first.text()).contains("C3: X or O?");
    }

    @Test
    void aPingIsSentOnceAndStillRemoved() {
        Message board = game(ann, bob, general, "clock", "1d");
        loseTheNextAnswer();
        move(ann, board, "a1X");
        Message ping = bob.awaitPing(2);

        goDown();

        assertThat(bob.pings()).hasSize(2);
        move(bob, board, "b2O");
        assertThat(ping.isDeleted()).isTrue();
        assertThat(rows("SELECT * FROM sending")).isEmpty();
    }

    @Test
    void aCommandsReplyIsFoundAfterItsTokenHasExpired() {
        discord.faults().once(Route.CALLBACK, Fault.ERROR_500_AFTER).always(Route.TOKEN_GET, Fault.ERROR_500);
        Message challenge =
                ann.in(general).command("challenge", "opponent", bob).message();
        settle();
        assertThat(rows("SELECT message_id FROM offer")).containsExactly("0");

        goDown();
        goDown();

        assertThat(general.messages()).containsExactly(challenge);
        assertThat(rows("SELECT message_id FROM offer")).containsExactly(Long.toString(challenge.id()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ERROR_500", "ERROR_500_AFTER"})
    void theDailyPuzzleIsNeitherMissedNorRepeated(Fault fault) {
        Channel news = club.channel("news");
        Message admin = org.in(general).command("admin").message();
        org.click(admin, "Events");
        org.chooseChannels(admin, news);
        pass(Duration.ofSeconds(1));
        discord.faults().once(Route.CHANNEL_SEND, fault);
        pass(Duration.ofDays(1));

        goDown();

        assertThat(news.messages()).hasSize(2);
        assertThat(rows("SELECT * FROM bulletin")).isEmpty();
    }

    private void loseTheNextAnswer() {
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500_AFTER);
    }

    private void goDown() {
        stop();
        clock.advance(Duration.ofMinutes(10));
        start();
        pass(Duration.ofSeconds(30));
    }
}
