package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import java.time.Duration;
import java.util.List;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Messages that a fault, an archive or a restart would leave looking alive. */
class StaleMessagesTest extends WithBot {
    @ParameterizedTest
    @EnumSource(names = {"ERROR_502_AFTER", "ERROR_500_AFTER", "ERROR_500"})
    void aFollowUpWhoseAnswerIsLostLeavesOneBoard(Fault fault) {
        Channel dm = discord.friendDm(ann, bob);
        Message first = annAsksForARematchIn(dm);
        discord.faults().once(Route.FOLLOW_UP, fault);

        bob.click(first, "Rematch");
        pass(Duration.ofSeconds(5));

        List<Message> boards = dm.messages().stream()
                .filter(message -> message.hasButton("C3"))
                .toList();
        assertThat(boards).hasSize(1);
        move(bob, boards.get(0), "c3X");
    }

    @Test
    void aPostWhoseAnswerIsLostCatchesUpWithItsGame() {
        Message board = rematchWhoseAnswerIsLost();

        bob.in(general).command("move", "cell", "c3", "symbol", "X");
        pass(Duration.ofSeconds(5));

        assertThat(position(board).stones()).isEqualTo(1);
    }

    @Test
    void aPostWhoseAnswerIsLostIsRetiredAllTheSame() {
        Message old = rematchWhoseAnswerIsLost();

        Message board = bob.in(general).command("board").message();
        pass(Duration.ofSeconds(5));

        assertThat(general.messages())
                .filteredOn(message -> message.hasButton("C3"))
                .containsExactly(board);
        assertThat(old.text()).contains("moved to a newer board");
    }

    private Message annAsksForARematchIn(Channel channel) {
        Message first = game(ann, bob, channel);
        resign(ann, first);
        ann.click(first, "Rematch");
        settle();
        return first;
    }

    private Message rematchWhoseAnswerIsLost() {
        Message first = annAsksForARematchIn(general);
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500_AFTER);
        bob.click(first, "Rematch");
        settle();
        assertThat(rows("SELECT message_id FROM copy WHERE game_id = 2")).containsExactly("0");
        return general.messages().stream()
                .filter(message -> message.hasButton("C3"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aNoteThatCannotBecomeItsBoardCountsAsLost() {
        Message first = annAsksForARematchIn(discord.friendDm(ann, bob));
        discord.faults().always(Route.TOKEN_EDIT, Fault.FORBIDDEN);

        bob.click(first, "Rematch");
        settle();

        assertThat(rows("SELECT lost FROM copy WHERE game_id = 2")).containsExactly("1");
    }

    @Test
    void aBoardInAnArchivedThreadIsRetiredAllTheSame() {
        Channel thread = general.thread("a game");
        Message old = game(ann, bob, thread, "clock", "1d");
        pass(Duration.ofHours(2));
        thread.archive();

        ann.in(general).command("board");
        bob.in(general).command("board");
        settle();

        assertThat(old.text()).contains("moved to a newer board");
        assertThat(old.buttons()).isEmpty();
    }

    @Test
    void aRetiredBoardThatWasOutOfReachIsPutRightByAClick() {
        Message old = game(ann, bob, general);
        discord.faults().always(Route.TOKEN_EDIT, Fault.FORBIDDEN).always(Route.CHANNEL_EDIT, Fault.FORBIDDEN);
        ann.in(general).command("board");
        pass(Duration.ofSeconds(1));
        discord.faults().clear();

        assertThat(privateAnswer(ann.click(old, "C3")).text()).contains("old board");

        assertThat(old.buttons()).isEmpty();
    }

    @Test
    void aPublicBoardThatWasOutOfReachIsPutRightAfterFurtherReposts() {
        Channel dm = discord.friendDm(ann, bob);
        Message old = ann.in(dm).command("play").message();
        pass(Duration.ofMinutes(20));
        for (int repost = 0; repost < 3; repost++) {
            ann.in(dm).command("board");
            pass(Duration.ofSeconds(1));
            pass(Duration.ofSeconds(1));
        }

        assertThat(privateAnswer(ann.click(old, "C3")).text()).contains("old board");

        assertThat(old.buttons()).isEmpty();
    }

    @Test
    void retiredCopiesDoNotPileUpAndTheGameCanStillBeReviewedWhereItWasShown() {
        Channel other = club.channel("other");
        play(game(ann, bob, general), ann, bob, "a1X b2O");
        Message board = null;
        for (int repost = 0; repost < 20; repost++) {
            board = ann.in(repost < 10 ? general : other).command("board").message();
            pass(Duration.ofSeconds(1));
            pass(Duration.ofSeconds(1));
        }

        assertThat(rows("SELECT channel_id, sides FROM copy"))
                .containsExactlyInAnyOrder(general.id() + " 2", other.id() + " 0", other.id() + " 1");
        resign(ann, board);
        Reply review = cat.in(general).command("review", "game", 1);
        settle();
        assertThat(review.message().text()).contains("Review of game 1");
    }

    @Test
    void aReviewThatARestartCutsOffOffersToStartAgain() {
        discord.faults().always(Route.TOKEN_EDIT, Fault.ERROR_500).always(Route.FOLLOW_UP, Fault.ERROR_500);
        Message queued = queuedReview();
        release();
        stop();
        assertThat(queued.text()).contains("Waiting for one other review");
        discord.faults().clear();

        start();
        pass(Duration.ofSeconds(30));

        assertThat(queued.text()).contains("I was interrupted");
        ann.click(queued, "Try again");
        pass(Duration.ofSeconds(1));
        assertThat(queued.text()).contains("Review of 11 moves");
        assertThat(rows("SELECT id FROM wait")).isEmpty();
    }

    @Test
    void refreshLeavesAReviewThatIsOnItsWayAlone() {
        Message queued = queuedReview();

        Reply refresh = ann.click(queued, "Refresh");

        assertThat(refresh.kind()).isEqualTo(Reply.Kind.DEFERRED_UPDATE);
        assertThat(queued.text()).contains("Waiting for one other review");
        release();
        settle();
        assertThat(queued.text()).contains("Review of 11 moves");
        assertThat(rows("SELECT id FROM wait")).isEmpty();
    }

    /** A review that waits behind another until {@link #release}. */
    private Message queuedReview() {
        hold("review");
        ann.in(general).startCommand("review", "moves", QUICK_TO_REVIEW);
        Message queued = ann.in(general)
                .startCommand("review", "moves", WithReviews.TWO_MISTAKES)
                .message();
        // The stand-in shows the message before the bot hears its id, and no player clicks in between.
        await().until(() -> rows("SELECT message_id FROM wait").contains(Long.toString(queued.id())));
        return queued;
    }

    @Test
    void aSecondBotOnTheTokenIsNamedAsTheLikelyCause() {
        discord.faults().once(Route.CALLBACK, Fault.ERROR_502_AFTER);

        ann.in(general).command("help");
        settle();

        assertThat(log.take(Level.WARN))
                .singleElement()
                .asString()
                .contains("already acknowledged", "a second bot", "this token");
    }
}
