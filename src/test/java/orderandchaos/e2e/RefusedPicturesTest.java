package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

/** Discord can refuse a picture although the bot may attach files. */
class RefusedPicturesTest extends WithReviews {
    @Test
    void aReviewFallsBackToTheEmojiBoard() {
        resigned(TWO_MISTAKES.replace(" f3X", ""));
        Message review = review(ann, general);
        assertThat(review.files()).hasSize(1);
        jump(ann, review, 1);
        press(ann, review, "▶");
        discord.refusePictures();

        ann.startClick(review, "◀");
        review.awaitText("Move 1");
        assertThat(position(review)).isEqualTo(Board.after(Notation.game("c3X")));
        assertThat(review.text()).contains("Discord did not take the picture");
        assertThat(review.files()).isEmpty();

        ann.startClick(review, "⋯");
        review.awaitText("Accuracy");
        ann.startClick(review, "Replay");
        review.awaitText("`c3X");
        assertThat(position(review).stones()).isEqualTo(10);
        ann.in(general).startCommand("review");
        general.awaitMessage(message -> message.id() > review.id());
        assertThat(general.messagesSeenBy(ann))
                .filteredOn(message -> message.text().contains("Review of game 1"))
                .hasSize(2)
                .allMatch(Message::isPrivate);
    }

    @Test
    void aPictureWhoseAnswerIsLostIsNotTakenToBeRefused() {
        Message review = review(ann, general, "moves", "c3X");
        press(ann, review, "⋯");
        discord.faults().once(Route.FOLLOW_UP, Fault.ERROR_500_AFTER);

        press(ann, review, "Share");

        assertThat(general.messages())
                .singleElement()
                .satisfies(shared -> assertThat(shared.files()).hasSize(1));
    }

    @Test
    void statsComeWithoutTheirChart() {
        resigned("a1X b2O");
        discord.refusePictures();

        ann.in(general).startCommand("stats");

        assertThat(general.awaitMessage("Stats for ann").text()).contains("Discord did not take the picture");
    }
}
