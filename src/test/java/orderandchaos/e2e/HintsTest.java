package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class HintsTest extends WithBot {
    private static final String BLOCK_NEEDED = "c1X c2X c3X a6O c4X";

    @Test
    void theFirstHintAgainstTheAiAsksAndMarksTheGameAndTheSecondDoesNotAsk() {
        Message board = againstAi();

        Message question = hint(ann, board);
        assertThat(question.text()).contains("counts as **assisted**");
        assertThat(rows("SELECT assisted FROM game")).containsExactly("0");

        ann.click(question, "Show hint");
        settle();
        assertThat(question.isPrivateTo(ann)).isTrue();
        assertThat(question.text()).containsPattern("\\*\\*[XO] on [A-F][1-6]\\*\\*");
        assertThat(board.text()).contains("assisted");
        assertThat(rows("SELECT assisted, moves FROM game")).containsExactly("1 ");
        String first = question.text();
        assertThat(hint(ann, board).text()).isEqualTo(first);
        question.awaitDeleted();
    }

    @Test
    void decliningLeavesTheGameUnassisted() {
        Message question = hint(ann, againstAi());

        ann.click(question, "Keep playing");
        settle();

        assertThat(question.text()).isEqualTo("The game goes on.");
        assertThat(rows("SELECT assisted FROM game")).containsExactly("0");
    }

    @Test
    void aQuestionThatTheGameHasMovedOnFromGivesNoHintAndCostsNothing() {
        Message board = againstAi();
        Message question = hint(ann, board);
        move(ann, board, "c3X");

        ann.click(question, "Show hint");
        settle();

        assertThat(question.text()).contains("old board");
        assertThat(rows("SELECT assisted FROM game")).containsExactly("0");
    }

    @Test
    void passAndPlayGetsItsHintAtOnceWithAReason() {
        Message hint = hint(ann, passAndPlay(BLOCK_NEEDED));

        assertThat(hint.isPrivateTo(ann)).isTrue();
        assertThat(hint.text()).contains("**O on C5** blocks column C.");
    }

    @Test
    void namesBothThreatsOfAWinningMove() {
        Message board = passAndPlay("a1X b2X d4X a3X b3X d3X f1O a6O");

        assertThat(hint(ann, board).text())
                .contains("**X on C3** makes two threats: row 3 and diagonal A1–F6.", "**wins in 2** moves");
    }

    @Test
    void saysHowLongChaosHoldsOutAndLeavesOutABoundThatSaysNothing() {
        assertThat(hint(ann, passAndPlay("b3X a6X b6X b5O c3X f1X e6X e1O d6X c6O d3X a3O e3X"))
                        .text())
                .contains("**O on F3**", "needs 6 more moves");
        assertThat(hint(bob, bob.in(general).command("passplay").message()).text())
                .endsWith("Best play **wins** from here.");
    }

    @Test
    void aNewHintTakesThePlaceOfTheLast() {
        Message board = passAndPlay(BLOCK_NEEDED);
        Message first = hint(ann, board);
        move(ann, board, "c5O");

        Message second = hint(ann, board);

        first.awaitDeleted();
        assertThat(general.messagesSeenBy(ann)).containsExactly(board, second);
    }

    @Test
    void aHintComesAlthoughTheLastWasDismissedOrIsOutOfReach() {
        Message board = passAndPlay(BLOCK_NEEDED);
        List<Runnable> mishaps = List.of(
                () -> general.messagesSeenBy(ann).get(1).delete(), () -> pass(Duration.ofMinutes(16)), this::restart);
        hint(ann, board);

        for (Runnable mishap : mishaps) {
            mishap.run();
            Message next = hint(ann, board);

            assertThat(next.text()).contains("blocks column C");
            assertThat(general.messagesSeenBy(ann)).startsWith(board).endsWith(next);
        }
    }

    @Test
    void admitsThatAPositionIsLost() {
        assertThat(hint(ann, passAndPlay("b3X c3X d3X a1O e3X")).text()).contains("Order can make five next");
    }

    @Test
    void isRefusedWhileAnotherLiveGameStandsAtAMirroredAndRecolouredPosition() {
        Message serious = game(ann, bob, general);
        play(serious, ann, bob, "a4O b4O c4O f1X d4O");
        Message board = passAndPlay("d1X d2X d3X a6O d4X");

        assertThat(hint(ann, board).text()).contains("game 1, which you are still playing");

        resign(bob, serious);
        assertThat(hint(ann, board).text()).contains("blocks column D");
    }

    @Test
    void isRefusedWhereItWouldJudgeTheNextMoveOfAGameBetweenPeople() {
        play(game(ann, bob, general), ann, bob, "c3X d3X e4X");

        assertThat(hint(ann, passAndPlay("c3X d3X e4X a6O")).text()).contains("game 1, which you are still playing");
    }

    @Test
    void isRefusedBetweenPeopleEvenWithAMadeUpButton() {
        Message board = game(ann, bob, general);
        assertThat(board.hasButton("Hint")).isFalse();

        assertThat(privateAnswer(ann.clickId(board, "1:hint:ask:1:0")).text())
                .contains("no hints in games between people");
    }

    @Test
    void isRefusedToSpectatorsAndOnOldBoardsAndAfterTheGame() {
        Message board = passAndPlay("c3X");
        Snapshot old = board.snapshot();
        assertThat(hint(cat, board).text()).contains("not playing in this game");

        move(ann, board, "d4O");
        assertThat(privateAnswer(ann.click(old, "Hint")).text()).contains("old board");

        resign(ann, board);
        assertThat(privateAnswer(ann.click(old, "Hint")).text()).contains("This game is over");
    }

    private Message againstAi() {
        Message board = ann.in(general).command("play", "side", "order").message();
        settle();
        return board;
    }

    private Message passAndPlay(String moves) {
        Message board = ann.in(general).command("passplay").message();
        settle();
        play(board, ann, ann, moves);
        return board;
    }

    private Message hint(User user, Message board) {
        return privateAnswer(user.click(board, "Hint"));
    }
}
