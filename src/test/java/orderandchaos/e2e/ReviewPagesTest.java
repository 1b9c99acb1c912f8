package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.picture.Replay;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Attachment;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("On a slow machine and beside other tests, a hard review could outlast the wait for it")
class ReviewPagesTest extends WithReviews {
    @Test
    void eachPlayerIsShownTheirOwnWorstMove() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, TWO_MISTAKES);

        Message winners = privateAnswer(ann.click(board, "Review"));
        Message losers = privateAnswer(bob.click(board, "Review"));
        Message spectators = privateAnswer(cat.click(board, "Review"));

        assertThat(winners.text())
                .contains("Move 3: you played X on E4", "you won as Order")
                .containsPattern("accuracy\\h\\d+%");
        assertThat(losers.text())
                .contains("Move 4: you played O on A6", "you lost as Chaos")
                .containsPattern("That throws the win away. Better was \\*\\*[XO] on [A-F][1-6]\\*\\*. It ");
        assertThat(losers.files().get(0).altText()).contains("before move 4", "the better");
        assertThat(spectators.text())
                .contains("Move 4: Chaos played", "**ann** (Order) against **bob** (Chaos) · Order won")
                .doesNotContain("you");
    }

    @Test
    void aPlayerWhoMadeNoMistakeIsNotShownTheirOpponents() {
        resigned("c3X d3X e4X");

        assertThat(review(bob, general).text()).contains("no mistake of yours").doesNotContain("Better was");
    }

    @Test
    void aReviewIsPrivateAndStepsAcrossARestart() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, TWO_MISTAKES);
        Message review = privateAnswer(bob.click(board, "Review"));
        assertThat(review.isPrivateTo(bob)).isTrue();

        press(bob, review, "⋯");
        assertThat(review.text())
                .contains("The game turned on move 4.")
                .containsPattern("Accuracy: Order \\d+% · Chaos \\d+%");
        assertThat(review.files().get(0).altText()).contains("Chaos (3), Order (4–11)");
        jump(bob, review, 1);
        assertThat(review.button("◀").enabled()).isFalse();
        press(bob, review, "Next mistake");
        assertThat(review.text()).contains("Move 3: Order played X on E4", "throws the win away", "Better was");
        assertThat(review.labels()).contains("Analyse", "Try again");

        restart();
        press(bob, review, "▶");
        assertThat(review.text()).contains("Move 4: you played O on A6", "Order now wins with");

        jump(bob, review, 11);
        assertThat(review.text()).contains("Five in a row");
        assertThat(review.labels()).contains("Analyse").doesNotContain("Try again");
        assertThat(review.button("▶").enabled()).isFalse();
        press(bob, review, "◀");
        assertThat(review.files()).singleElement().satisfies(picture -> {
            assertThat(picture.name()).endsWith(".png");
            assertThat(picture.altText()).contains("move 10", "O stands on E2 A3 C4 A6");
        });
        press(bob, review, "◀");
        assertThat(review.text()).contains("It threatens X on A3 and X on F3.");
        press(bob, review, "Next mistake");
        assertThat(review.text()).contains("Move 3");
    }

    @Test
    void aFiveThatChaosMakesInAWonPositionIsBothAMistakeAndTheEnd() {
        // Order overlooks the four in row 3 until its gap is the last empty cell.
        String moves = "c3X d3X e3X b3X a3O a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a4O "
                + "b4O c4O d4X e4O f4O a5X b5X c5O d5O e5X f5X a6O b6O c6X d6X e6O f6O f3X";
        Message review = review(ann, general, "moves", moves);

        jump(ann, review, 36);

        assertThat(review.text()).contains("🟥", "hands Order a five", "Better was **O on F3**");
    }

    @Test
    void missedFivesAndBlocksAreNamedAndATapApart() {
        Message review = review(ann, general, "moves", "c3X a1O d3X a3O e3X a6O b3X f6O f1O a5X f3X");
        assertThat(review.text()).contains("**O on F3** would have blocked the four.");

        jump(ann, review, 9);
        assertThat(review.text()).contains("Move 9: Order played O on F1", "**X on F3** would have won at once.");
        press(ann, review, "Next mistake");
        assertThat(review.text()).contains("Move 10");
    }

    /** The stand-in fails the test if a page is over any of Discord's limits. */
    @Test
    void everyPageOfAFullGameFitsWithTheEmojiBoardAndTheLongestNames() {
        general.deny(Permission.MESSAGE_ATTACH_FILES);
        ann.displayName("🐉".repeat(32));
        bob.displayName("_".repeat(32));
        Message board = game(ann, bob, general);
        play(board, ann, bob, CHAOS_WINS);
        Message review = privateAnswer(ann.click(board, "Review"));
        share(ann, review);
        jump(ann, review, 1);
        while (review.button("▶").enabled()) {
            press(ann, review, "▶");
        }

        assertThat(review.text()).contains("Move 36");
        assertThat(review.history())
                .extracting(Snapshot::text)
                .allSatisfy(text ->
                        assertThat(text).doesNotContainPattern("(?i)prove|solver|st(oo|an)ds? to win|won position"));
    }

    @Test
    void theHistoryOpensAReviewAndStaysAsItWas() {
        resigned("c3X d3X");
        Message history = bob.in(general).command("history").message();
        String before = history.text();

        Message review = privateAnswer(bob.click(history, "Review"));
        press(bob, review, "⋯");

        assertThat(review.text()).contains("Review of game 1", "Play stopped after move 2.", "Order can force five");
        assertThat(history.text()).isEqualTo(before);
    }

    @Test
    void theReplayIsAGifWithTheMovesAsText() {
        Message review = review(ann, general, "moves", TWO_MISTAKES);

        press(ann, review, "⋯", "Replay");

        assertThat(review.text()).contains("`" + TWO_MISTAKES + "`");
        assertThat(review.files()).singleElement().satisfies(gif -> {
            assertThat(gif.bytes()).isEqualTo(new Replay(Notation.game(TWO_MISTAKES)).gif());
            assertThat(gif.altText()).contains("replay");
        });
    }

    @Test
    void aSharedReviewIsPublicPingsNobodyAndOpensForAnyoneWhoSeesIt() {
        resigned("c3X d3X e4X");
        Channel elsewhere = discord.server("Other").channel("chat");
        Message review = review(ann, elsewhere);

        share(ann, review);

        Message shared = elsewhere.lastMessage();
        assertThat(shared.isPrivate()).isFalse();
        assertThat(shared.pinged()).isEmpty();
        assertThat(shared.text()).contains("Review of game 1", "Chaos can stop every five.", ann.mention());
        assertThat(shared.files()).extracting(Attachment::name).containsExactly("replay.gif");
        Message own = privateAnswer(cat.click(shared, "Review"));
        assertThat(own.isPrivateTo(cat)).isTrue();
        assertThat(own.text()).contains("Move 3: Order played X on E4");
        assertThat(review.hasButton("Replay")).isTrue();
    }

    @Test
    void aSharedReviewIsInTheServersLanguage() {
        club.community("en-US");
        Message review = review(ann.locale("th"), general, "moves", "c3X");

        ann.clickId(review, "1:review:share:meX:0");
        settle();

        assertThat(review.text()).doesNotContain("Review of");
        assertThat(general.lastMessage().text()).contains("Review of one move");
    }

    @Test
    void offersNoSharingWhereNobodyElseCouldSeeIt() {
        Message review = review(ann, discord.botDm(ann), "moves", "c3X");
        press(ann, review, "⋯");

        assertThat(review.labels()).contains("Replay").doesNotContain("Share");
    }

    @Test
    void withoutAttachFilesItNamesThePermissionAndDrawsTheBoardInText() {
        general.deny(Permission.MESSAGE_ATTACH_FILES);
        Message review = review(ann, general, "moves", TWO_MISTAKES);

        for (String next : List.of("⋯", "Replay", "Share")) {
            press(ann, review, next);
            Message shown = general.messagesSeenBy(ann).get(next.equals("Share") ? 1 : 0);
            assertThat(shown.files()).isEmpty();
            assertThat(shown.text()).contains("**Attach Files**");
            assertThat(position(shown)).isEqualTo(Board.after(Notation.game(TWO_MISTAKES)));
        }
    }

    @Test
    void aHardGameShowsProgressInTheMessageThatBecomesItsReviewAndAll36MovesFitTheButtons() {
        Message review = review(ann, general, "moves", CHAOS_WINS);

        assertThat(review.history()).extracting(Snapshot::text).anyMatch(text -> text.contains("of 37 positions done"));
        assertThat(general.messagesSeenBy(ann)).containsExactly(review);
        jump(ann, review, 36);
        assertThat(review.text()).contains("Move 36", "Chaos wins");
    }

    @Test
    void replaysAreLimitedButSteppingIsNot() {
        Message review = review(ann, general, "moves", "c3X");
        press(ann, review, "⋯");
        for (int replay = 0; replay < 9; replay++) {
            press(ann, review, "Replay", "Summary");
        }

        assertThat(privateAnswer(ann.click(review, "Replay")).text()).contains("a lot of reviews");
        jump(ann, review, 1);
        assertThat(review.text()).contains("Move 1: Order played X on C3");
    }
}
