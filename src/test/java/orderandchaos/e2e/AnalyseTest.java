package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

class AnalyseTest extends WithBot {
    /** Order wins in 2, by X on E3 alone. */
    private static final String OPEN_THREE = "b3X a1O c3X f6O d3X a6O";

    @Test
    void showsWhatEachMoveIsWorthTheBestOnTheBoardTheLineAndThePosition() {
        Message board = analyse("moves", OPEN_THREE);

        assertThat(board.isPrivateTo(ann)).isTrue();
        assertThat(board.text())
                .contains(
                        "**Order** to move",
                        "**Order wins in 2**",
                        "Order wins in 2: X on E3\n",
                        "Best play: X on E3, ");
        assertThat(board.text()).containsPattern(": \\d+ choices\n");
        assertThat(board.text()).containsOnlyOnce("<:star_").containsPattern("<:x_2:\\d+><:star_");
        assertThat(copied(board)).isEqualTo(after(OPEN_THREE));
        assertThat(analyse("position", copied(board).toString()).text()).contains("**Order wins in 2**");
    }

    @Test
    void aMarkedCellShowsWhatEachSymbolIsWorthThere() {
        Message board = analyse("moves", OPEN_THREE);

        press(board, "E3");

        assertThat(board.text()).contains("-# X: Order wins in 2\n-# O: ");
    }

    @Test
    void playsEitherSideTakesBackSurvivesARestartAndStoresNothing() {
        Message board = analyse("position", after(OPEN_THREE).toString(), "moves", "f1O");

        move(ann, board, "e3O");
        assertThat(copied(board)).isEqualTo(after(OPEN_THREE + " f1O e3O"));
        restart();
        press(board, "↩", "↩");
        assertThat(copied(board)).isEqualTo(after(OPEN_THREE));
        press(board, "★", "★", "★");

        assertThat(board.text()).contains("Order has won");
        assertThat(board.labels()).containsExactly("↩");
        assertThat(rows("SELECT id FROM player UNION ALL SELECT id FROM game")).isEmpty();
    }

    @Test
    void aClickOnAPositionThatHasBeenLeftNeverBringsItBack() {
        Message board = analyse("moves", OPEN_THREE);
        ann.choose(board, "X");
        settle();
        Snapshot old = board.snapshot();

        for (String label : List.of("D4", "D4", "C4", "← A", "↩")) {
            ann.startClick(old, label).kind();
        }
        settle();

        assertThat(copied(board)).isEqualTo(after(OPEN_THREE + " d4X"));
        assertThat(board.hasButton("A2")).isTrue();
    }

    @Test
    void aPositionThatIsMalformedOrOverIsRefusedWithItsCause() {
        assertThat(analyse("position", "XO").text()).contains("36 cells, and this has 2");
        assertThat(analyse("position", "..*").text()).contains("Cell 3 is", "\\*");
        assertThat(analyse("moves", "c3X z9O").text()).contains("move 2", "names no cell");
        assertThat(analyse("moves", ORDER_WINS).text()).contains("already over: five");
        assertThat(analyse("position", after(ORDER_WINS).toString(), "moves", "c3X")
                        .text())
                .contains("already over: five");
        assertThat(analyse("position", after(CHAOS_WINS).toString()).text())
                .contains("already over: the board is full");
        assertThat(analyse("position", after("c3X").toString(), "moves", "c3O").text())
                .contains("C3", "taken");
    }

    @Test
    void orderTriesAgainAgainstTheEngineAndHearsHowItWent() {
        Message board = playOut(OPEN_THREE);
        assertThat(board.text())
                .contains("You are **Order**", "five in 2 moves")
                .doesNotContain("<:star_", "E3");

        move(ann, board, "f1O");
        assertThat(position(board).stones()).isEqualTo(8);
        assertThat(board.text()).contains("Chaos answered");
        press(board, "↩");
        move(ann, board, "e3X");
        move(ann, board, position(board).isEmpty(Cell.at(0, 2)) ? "a3X" : "f3X");

        assertThat(board.text()).contains("**You made five in 2 moves.** There was no quicker way.");
        assertThat(privateAnswer(ann.click(board, "Analyse")).text()).contains("Order has won");
        assertThat(position(privateAnswer(ann.click(board, "Try again")))).isEqualTo(after(OPEN_THREE));
        assertThat(rows("SELECT id FROM game")).isEmpty();
    }

    @Test
    void aReviewOpensAMistakeToTryAgainAsTheSideThatErredAndAStepToAnalyse() {
        String holdable = "c3X d4O c4X c2O d3X e3O b4X d2O b3O c5O e5X";
        Reply asked = ann.in(general).command("review", "moves", holdable + " b6O");
        settle();
        Message review = asked.message();

        Message board = privateAnswer(ann.click(review, "Try again"));
        assertThat(position(board)).isEqualTo(after(holdable));
        assertThat(board.text()).contains("You are **Chaos**", "you can stop every five");
        move(ann, board, "b6O");

        assertThat(board.text()).contains("**Order made five.** It could be stopped");
        assertThat(copied(privateAnswer(ann.click(review, "Analyse")))).isEqualTo(after(holdable + " b6O"));
    }

    @Test
    void anOpenBoardStopsOnceALiveGameComesNearAndNamesNobody() {
        Message board = analyse("moves", OPEN_THREE);
        play(game(bob, cat, general), bob, cat, OPEN_THREE + " e3X f2X");

        assertThat(privateAnswer(ann.click(board, "★")).text())
                .contains("a rated game")
                .doesNotContain("bob", "cat", "1");
        assertThat(copied(board)).isEqualTo(after(OPEN_THREE));
    }

    @Test
    void madeUpIdsOpenNothingAndNeverReplaceAPublicMessage() {
        Message board = analyse("moves", OPEN_THREE);
        for (String id : List.of(
                "open:1.1.",
                "open:1.0.1",
                "open:1.0.00",
                "try:zzzzzzz.0.",
                "open:x",
                "back:1.0.0:a3",
                "put:1.0.0:a0",
                "skip:1.0.0:a0")) {
            assertThat(privateAnswer(ann.clickId(board, "1:analyse:" + id)).text())
                    .as(id)
                    .contains("don’t know that control");
        }
        assertThat(privateAnswer(ann.clickId(game(ann, bob, general), "1:analyse:back:1.0.0:a0"))
                        .text())
                .contains("don’t know that control");
    }

    @Test
    void theLongestStudyFitsItsIds() {
        Message board = analyse("moves", CHAOS_WINS.substring(0, CHAOS_WINS.length() - 4));

        move(ann, board, "f6O");

        assertThat(board.text()).contains("Chaos has won");
    }

    private Message analyse(Object... options) {
        Reply reply = ann.in(general).command("analyse", options);
        settle();
        return reply.message();
    }

    private Message playOut(String moves) {
        return privateAnswer(ann.click(analyse("moves", moves), "Play"));
    }

    private void press(Message board, String... labels) {
        for (String label : labels) {
            ann.click(board, label);
            settle();
        }
    }

    private static Board after(String moves) {
        return Board.after(Notation.game(moves));
    }

    private static Board copied(Message board) {
        return Notation.board(board.text().split("`", -1)[1]);
    }
}
