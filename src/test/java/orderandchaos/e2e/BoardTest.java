package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

/** The board message: its grid, its menu, and the clicks that it refuses. */
class BoardTest extends WithBot {
    @Test
    void aNewPlayerLearnsTheirGoalFromTheBoard() {
        Message board = game(ann, bob, general);

        assertThat(board.text())
                .contains("**ann** is **Order**: wants five alike in a row", "**bob** is **Chaos**: wants a full board")
                .contains("Both may place X or O", "Move 1: **ann** (Order) to play");
        assertThat(board.menu().values()).containsExactly("X", "O", "ask");
        assertThat(board.labels()).startsWith("A1", "B1", "C1", "D1", "A2").endsWith("D6", "Show E-F", "Resign");
    }

    @Test
    void theHeadingShrinksToOneLineOnceBothHaveMoved() {
        Message board = game(ann, bob, general);
        move(ann, board, "c3X");
        assertThat(board.text()).contains("wants five alike");

        move(bob, board, "d4O");

        assertThat(board.text()).startsWith("-# Game 1 · **ann** (Order) against **bob** (Chaos) · rated\n<:corner");
    }

    @Test
    void theFirstRatingSaysWhatItsQuestionMarkMeans() {
        Message board = game(ann, bob, general);

        play(board, ann, bob, ORDER_WINS);

        assertThat(board.text()).contains("1500 → 1662?", "A rating with **?** is still a first guess");
    }

    @Test
    void aChallengeStatesItsTermsInNormalType() {
        assertThat(ann.in(general).command("challenge").text())
                .contains("15 minutes a move", "Order wants five")
                .doesNotContain("-#");
    }

    @Test
    void aBoardOfOnesOwnAlwaysShowsOnesOwnMenu() {
        ann.in(general).command("quickmatch");
        settle();
        Message bobs = bob.in(discord.server("Abroad").channel("games"))
                .command("quickmatch")
                .message();
        assertThat(bobs.dump())
                .contains("Anonymous player", "*Ask me each move (bob)")
                .doesNotContain("Anonymous player places");

        bob.choose(bobs, "O");
        pass(Duration.ofSeconds(1));

        assertThat(bobs.dump()).contains("*bob places O");
    }

    @Test
    void aTapMarksTheCellUntilASymbolIsChosen() {
        Message board = game(ann, bob, general);

        ann.click(board, "C3");
        assertThat(board.labels()).endsWith("X on C3", "O on C3", "Cancel", "Resign");
        ann.click(board, "D4");
        assertThat(board.labels()).endsWith("X on D4", "O on D4", "Cancel", "Resign");
        ann.click(board, "D4");
        assertThat(board.labels()).endsWith("Show E-F", "Resign");
        ann.click(board, "B2");
        ann.click(board, "Cancel");
        assertThat(board.text()).doesNotContain("marked");
        assertThat(position(board)).isEqualTo(Board.EMPTY);
    }

    @Test
    void aDoubleTapDuringLagOnlyMarks() {
        Message board = game(ann, bob, general);
        Snapshot unmarked = board.snapshot();

        ann.click(unmarked, "C3");
        ann.click(unmarked, "C3");

        assertThat(board.text()).contains("C3 is marked");
    }

    @Test
    void aTapRightAfterAMenuChangePlacesTheNewSymbol() {
        Message board = game(ann, bob, general);
        ann.choose(board, "X");
        Snapshot showingX = board.snapshot();

        ann.startChoose(showingX, "O");
        ann.click(showingX, "C3");
        settle();

        assertThat(position(board)).isEqualTo(Board.after(Notation.game("c3O")));
    }

    @Test
    void eachPlayerHasTheirOwnRememberedChoice() {
        Message board = game(ann, bob, general);
        Message other = game(ann, cat, general);

        Reply waiting = bob.choose(board, "O");
        assertThat(waiting.isPrivate()).isTrue();
        assertThat(waiting.text()).contains("a tap places **O**");
        ann.choose(board, "X");
        assertThat(board.dump()).contains("*ann places X");
        ann.click(board, "C3");
        pass(Duration.ofSeconds(1));

        assertThat(board.dump()).contains("*bob places O");
        assertThat(other.dump()).contains("*ann places X");
    }

    @Test
    void aDoubleTapOnShowSlidesOnceAndATapFromBeforeItStillCounts() {
        Message board = game(ann, bob, general);
        Snapshot left = board.snapshot();
        ann.choose(board, "X");

        ann.click(left, "Show");
        ann.click(left, "Show");
        assertThat(board.labels()).startsWith("C1", "D1", "E1", "F1").contains("Show A-B");
        ann.click(left, "A1");
        bob.click(board, "Show A");
        assertThat(board.labels()).contains("Show E-F");
        assertThat(board.buttons().get(0).enabled()).isFalse();
        assertThat(board.text()).contains(":x_last_", "Last: X on A1");
    }

    @Test
    void theGridRestsOnTheMiddleWithEitherEdgeOneTapAway() {
        Message board = ann.in(general).command("passplay").message();
        play(board, ann, ann, "c3X d3X");

        assertThat(board.labels())
                .startsWith("B1", "C1", "D1", "E1")
                .endsWith("Show A", "Show F", "Hint", "Undo", "Resign");
        assertThat(board.componentCount()).isEqualTo(40);
        Snapshot middle = board.snapshot();

        ann.click(board, "E3");
        restart();
        assertThat(board.labels()).startsWith("B1").endsWith("X on E3", "O on E3", "Cancel", "Resign");
        ann.click(board, "Cancel");
        assertThat(board.labels()).startsWith("B1");

        ann.click(middle, "Show A");
        assertThat(board.labels()).startsWith("A1").contains("Show E-F");
        ann.click(middle, "Show F");
        assertThat(board.labels()).startsWith("C1").contains("Show A-B");
    }

    @Test
    void refusalsArePrivateNameTheReasonAndChangeNothing() {
        Message board = game(ann, bob, general, "rated", false);
        Snapshot old = board.snapshot();
        play(board, ann, bob, "c3X d4O");
        String takenCell = board.button("B1").id().replace("b1", "c3");
        Snapshot before = board.snapshot();

        assertRefused(cat.click(board, "B1"), "not playing in this game");
        assertRefused(cat.choose(board, "X"), "not playing in this game");
        assertRefused(cat.click(board, "Resign"), "not playing in this game");
        assertRefused(bob.click(board, "B1"), "not your turn");
        assertRefused(bob.click(board, "Show A"), "not your turn, and **Show** slides the buttons only for");
        assertRefused(ann.click(old, "A1"), "old board");
        assertRefused(ann.clickId(board, takenCell), "C3 is already taken");
        assertRefused(ann.clickId(board, "1:game:end:1:2"), "five can be made");
        assertRefused(ann.clickId(board, "1:game:rematch:1:2:same"), "still going on");
        assertRefused(ann.clickId(board, "1:game:tap:999:0:a1"), "no game with that number");
        assertRefused(ann.clickId(board, "1:game:tap:1:2:z9"), "don’t know that control");
        assertRefused(ann.clickId(board, "2:game:tap:1:2:a1"), "don’t know that control");
        assertThat(board.snapshot()).isSameAs(before);

        resign(bob, board);
        assertRefused(ann.click(before, "B1"), "game is over");
    }

    @Test
    void resigningIsConfirmedWorksFromAnOldBoardAndKeepsThePosition() {
        Message board = game(ann, bob, general);
        Snapshot old = board.snapshot();
        play(board, ann, bob, "c3X d4O");

        bob.click(bob.click(board, "Resign").message(), "Keep playing");
        assertThat(board.text()).contains("Move 3");
        bob.click(bob.click(old, "Resign").message(), "Resign");

        board.awaitText("**ann** (Order) wins: **bob** (Chaos) resigned");
        assertThat(position(board)).isEqualTo(Board.after(Notation.game("c3X d4O")));
    }

    @Test
    void resigningBeforeBothHaveMovedAborts() {
        Message board = game(ann, bob, general);
        move(ann, board, "c3X");

        Message question = bob.click(board, "Resign").message();
        assertThat(question.labels()).containsExactly("Abort", "Keep playing");
        bob.click(question, "Abort");

        board.awaitText("Aborted");
        assertThat(rows("SELECT ending, winner FROM game")).containsExactly("ABORTED null");
    }

    @Test
    void eitherPlayerMayEndAGameInWhichNoFiveIsLeft() {
        Message board = game(ann, bob, general);
        List<Move> moves = Notation.game(CHAOS_WINS);
        int played = 0;
        while (Board.after(moves.subList(0, played)).outcome() == Outcome.OPEN) {
            assertThat(board.hasButton("End game")).isFalse();
            move(played % 2 == 0 ? ann : bob, board, moves.get(played++).toString());
        }

        assertThat(board.text()).contains("No five can be made any more");
        (played % 2 == 0 ? bob : ann).click(board, "End game");

        assertThat(board.text()).contains("**bob** (Chaos) wins: no five can be made");
    }

    @Test
    void namesShowAsTypedAndPingNobody() {
        ann.displayName("@everyone");
        club.nickname(bob, "`a`||_b_[a](b)<@&1>");

        Message board = game(ann, bob, general);
        play(board, ann, bob, ORDER_WINS);

        assertThat(board.text())
                .contains("**\\@everyone** (Order) wins", "**\\`a\\`\\|\\|\\_b\\_\\[a\\]\\(b\\)\\<\\@&1\\>**");
        assertThat(cat.pings()).isEmpty();
    }

    @Test
    void threeGamesRunInOneChannel() {
        Message first = game(ann, bob, general);
        Message second = game(bob, cat, general);
        Message third = game(cat, ann, general);

        move(ann, first, "a1X");
        move(bob, second, "b2O");
        move(cat, third, "c3X");

        assertThat(Stream.of(first, second, third).map(WithBot::position))
                .containsExactlyElementsOf(Stream.of("a1X", "b2O", "c3X")
                        .map(Notation::game)
                        .map(Board::after)
                        .toList());
    }

    @Test
    void aSlowEditHoldsUpNoClickAndTheNewestStateWins() {
        Message board = game(ann, bob, general);
        ann.choose(board, "X");
        bob.choose(board, "O");
        discord.faults().once(Route.TOKEN_EDIT, Fault.SLOW);

        ann.in(general).command("move", "cell", "a1", "symbol", "X");
        discord.faults().awaitHeld();
        bob.in(general).command("move", "cell", "b2", "symbol", "O");
        Reply tap = ann.startClickId(board, "1:game:tap:1:2:c3");
        await().until(tap::wasAnswered);
        discord.faults().release();
        settle();

        assertThat(position(board)).isEqualTo(Board.after(Notation.game("a1X b2O c3X")));
    }

    @Test
    void anAbortThatComesTooLateIsNotTakenForAResignation() {
        Message board = game(ann, bob, general);
        move(ann, board, "c3X");
        Message question = ann.click(board, "Resign").message();
        move(bob, board, "d4O");

        ann.click(question, "Abort");

        assertThat(question.text()).contains("would count as a loss");
        assertThat(board.text()).contains("Move 3");
    }
}
