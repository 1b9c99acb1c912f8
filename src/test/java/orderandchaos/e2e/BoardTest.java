package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Symbol;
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
                .contains("**ann** is **Order**: wants five in a row", "Both may place X or O", "**ann** to play");
        assertThat(board.menu().values()).containsExactly("X", "O", "ask");
        assertThat(board.labels()).startsWith("A1", "B1", "C1", "D1", "A2").endsWith("D6", "← A", "F →", "⋯");
    }

    @Test
    void eachPlayerIsToldTheirGoalUntilTheyHaveMoved() {
        Message board = game(ann, bob, general);
        move(ann, board, "c3X");
        assertThat(board.text()).contains("**bob** is **Chaos**: wants no five");

        move(bob, board, "d4O");

        assertThat(board.text())
                .startsWith("-# Game 1 · **ann** v **bob** · rated\n<:")
                .endsWith("\n-# Move 3 · Order · Last: O on D4");
    }

    @Test
    void aFinishedBoardHasBothRatingsOnOneLine() {
        Message board = game(ann, bob, general);

        play(board, ann, bob, ORDER_WINS);

        assertThat(board.text())
                .containsPattern("\\*\\*ann\\*\\* 1\\d{3} \\(\\+\\d+\\) · \\*\\*bob\\*\\* 1\\d{3} \\(−");
    }

    @Test
    void thePictureShowsWhichColumnsTheButtonsCoverAndNoStoneIsDimmed() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "c3X d4O");

        ann.click(board, "F →");

        assertThat(board.text().replaceAll("<:(\\w+)_\\d+:\\d+>", "$1 "))
                .contains("top ca cb lc ld le lf \nr1 u u e e e e \n");
        assertThat(board.buttons())
                .filteredOn(button -> button.id().matches(".*:(c3|d4)"))
                .hasSize(2)
                .allMatch(Snapshot.Button::enabled);
    }

    @Test
    void aChosenSymbolChangesWithOneTap() {
        Message board = ann.in(general).command("play").message();
        ann.choose(board, "X");

        ann.click(board, "⇄ O");
        ann.click(board, "C3");
        settle();

        assertThat(position(board).at(Cell.at(2, 2))).contains(Symbol.O);
        assertThat(board.labels()).endsWith("⇄ X", "⋯");
        assertThat(more(ann, board).labels()).containsExactly("Hint", "Undo", "Resign", "How to play");
    }

    @Test
    void anOnlookerFindsTheRulesBehindTheBoard() {
        Message more = more(cat, game(ann, bob, general));

        assertThat(more.buttons()).extracting(Snapshot.Button::id).containsExactly("1:help:rules");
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
        assertThat(board.labels()).endsWith("X", "O", "↩", "⋯");
        ann.click(board, "D4");
        assertThat(board.text()).contains("D4: X or O?");
        assertThat(board.labels()).endsWith("X", "O", "↩", "⋯");
        ann.click(board, "D4");
        assertThat(board.labels()).endsWith("← A", "F →", "⋯");
        ann.click(board, "B2");
        ann.click(board, "↩");
        assertThat(board.text()).doesNotContain("marked");
        assertThat(position(board)).isEqualTo(Board.EMPTY);
    }

    @Test
    void aDoubleTapDuringLagOnlyMarks() {
        Message board = game(ann, bob, general);
        Snapshot unmarked = board.snapshot();

        ann.click(unmarked, "C3");
        ann.click(unmarked, "C3");

        assertThat(board.text()).contains("C3: X or O?");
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

        ann.click(left, "F →");
        ann.click(left, "F →");
        assertThat(board.labels()).startsWith("C1", "D1", "E1", "F1");
        ann.click(left, "A1");
        bob.clickId(board, "1:game:slide:1:1:left");
        assertThat(board.button("← A").enabled()).isFalse();
        assertThat(board.buttons().get(0).emoji()).isNotEmpty();
        assertThat(board.text()).contains(":x_last_", "Last: X on A1");
    }

    @Test
    void theGridRestsOnTheMiddleWithEitherEdgeOneTapAway() {
        Message board = ann.in(general).command("passplay").message();
        play(board, ann, ann, "c3X d3X");

        assertThat(board.labels()).startsWith("B1", "C1", "D1", "E1").endsWith("← A", "F →", "Hint", "⋯");
        assertThat(board.componentCount()).isEqualTo(39);
        Snapshot middle = board.snapshot();

        ann.click(board, "E3");
        restart();
        assertThat(board.labels()).startsWith("B1").endsWith("X", "O", "↩", "⋯");
        ann.click(board, "↩");
        assertThat(board.labels()).startsWith("B1");

        ann.click(middle, "← A");
        assertThat(board.labels()).startsWith("A1");
        ann.click(middle, "F →");
        assertThat(board.labels()).startsWith("C1");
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
        assertRefused(cat.click(board, "⋯"), "not playing in this game");
        assertRefused(bob.click(board, "B1"), "not your turn");
        assertRefused(bob.click(board, "← A"), "Only the player to move can slide");
        assertRefused(ann.click(old, "A1"), "old board");
        assertRefused(ann.clickId(board, takenCell), "C3 is already taken");
        assertRefused(ann.clickId(board, "1:game:end:1:2"), "five is possible");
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

        more(bob, board);
        assertThat(board.text()).contains("Move 3");
        bob.click(bob.click(old, "⋯").message(), "Resign");

        board.awaitText("**ann** (Order) wins: **bob** (Chaos) resigned");
        assertThat(position(board)).isEqualTo(Board.after(Notation.game("c3X d4O")));
    }

    @Test
    void resigningBeforeBothHaveMovedAborts() {
        Message board = game(ann, bob, general);
        move(ann, board, "c3X");

        Message question = bob.click(board, "⋯").message();
        assertThat(question.labels()).containsExactly("Abort", "How to play");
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
            assertThat(board.hasButton("Finish")).isFalse();
            move(played % 2 == 0 ? ann : bob, board, moves.get(played++).toString());
        }

        assertThat(board.text()).contains("No five is left");
        (played % 2 == 0 ? bob : ann).click(board, "Finish");

        assertThat(board.text()).contains("**bob** (Chaos) wins: no five can be made");
    }

    @Test
    void namesShowAsTypedAndPingNobody() {
        ann.displayName("@everyone");
        club.nickname(bob, "`a`||_b_[a](b)<@&1>");

        Message board = game(ann, bob, general);
        play(board, ann, bob, "c3X d4O");
        resign(bob, board);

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
        Message question = ann.click(board, "⋯").message();
        move(bob, board, "d4O");

        ann.click(question, "Abort");

        assertThat(question.text()).contains("would count as a loss");
        assertThat(board.text()).contains("Move 3");
    }
}
