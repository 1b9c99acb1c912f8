package orderandchaos.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardRulesTest {
    private static final Board ONE_CELL_LEFT = Notation.board("""
            XXXX.O
            OOXXOO
            XXOOXX
            OOXXOO
            XXOOXX
            OOXXOO
            """);

    @Test
    void orderMovesFirstAndEitherSideMayPlaceEitherSymbol() {
        Board second = Board.EMPTY.play(Notation.move("c3O"));

        assertThat(Board.EMPTY.mover()).isEqualTo(Side.ORDER);
        assertThat(Board.EMPTY.legalMoves()).hasSize(72).doesNotHaveDuplicates();
        assertThat(second.mover()).isEqualTo(Side.CHAOS);
        assertThat(second.legalMoves()).hasSize(70).startsWith(Notation.move("a1X"), Notation.move("a1O"));
    }

    @Test
    void thereAre32Lines() {
        assertThat(Line.ALL.stream().map(line -> indices(Cell.in(line.bits()))))
                .hasSize(32)
                .containsExactlyInAnyOrderElementsOf(NaiveReferee.FIVES);
    }

    @ParameterizedTest
    @EnumSource
    void everyLineIsWonByItsFifthStoneAndBrokenByTheOppositeSymbol(Symbol symbol) {
        for (List<Integer> five : NaiveReferee.FIVES) {
            for (int gap : five) {
                Board four = Board.after(five.stream()
                        .filter(index -> index != gap)
                        .map(index -> new Move(new Cell(index), symbol))
                        .toList());
                Board won = four.play(new Move(new Cell(gap), symbol));
                Board broken = four.play(new Move(new Cell(gap), symbol.opposite()));

                assertThat(four.outcome()).isEqualTo(Outcome.OPEN);
                assertThat(broken.outcome()).isEqualTo(Outcome.OPEN);
                assertThat(won.outcome()).isEqualTo(Outcome.FIVE);
                assertThat(indices(won.winningCells())).isEqualTo(five);
            }
        }
    }

    @Test
    void sixInARowWins() {
        Board board = Notation.board("""
                ......
                ......
                OOO.OO
                ......
                ......
                ......
                """).play(Notation.move("d3O"));

        assertThat(board.outcome().winner()).contains(Side.ORDER);
        assertThat(board.winningCells()).hasToString("[a3, b3, c3, d3, e3, f3]");
    }

    @Test
    void oneMoveCanMakeTwoFives() {
        Board board = Notation.board("""
                .XXXX.
                ....X.
                ...X..
                ..X...
                .X....
                ......
                """).play(Notation.move("f1X"));

        assertThat(board.winningCells()).hasToString("[b1, c1, d1, e1, f1, e2, d3, c4, b5]");
    }

    @Test
    void aRowDoesNotWrapRoundTheEdge() {
        Board board = Notation.board("""
                ...XXX
                XX....
                ......
                OO.OOO
                ......
                ......
                """);

        assertThat(board.outcome()).isEqualTo(Outcome.OPEN);
    }

    @Test
    void aColumnDoesNotWrapRoundTheEdge() {
        Board board = Notation.board("""
                .X..O.
                .X..O.
                ......
                X...O.
                X...O.
                X...O.
                """);

        assertThat(board.outcome()).isEqualTo(Outcome.OPEN);
    }

    @Test
    void aDiagonalDoesNotWrapRoundTheEdge() {
        Board downLeft = Notation.board("""
                ..O...
                .O....
                O....O
                ....OO
                ....O.
                ......
                """);
        Board downRight = Notation.board("""
                ...X..
                ....X.
                .....X
                X.....
                XX....
                .X....
                """);

        assertThat(downLeft.outcome()).isEqualTo(Outcome.OPEN);
        assertThat(downRight.outcome()).isEqualTo(Outcome.OPEN);
    }

    @Test
    void aFiveMadeByChaosWinsForOrder() {
        Board board = Notation.board("""
                ......
                X.....
                .X....
                ..X...
                ...X..
                O.....
                """);

        assertThat(board.mover()).isEqualTo(Side.CHAOS);
        assertThat(board.play(Notation.move("e6X")).outcome().winner()).contains(Side.ORDER);
    }

    @Test
    void aFiveOnMove36WinsForOrder() {
        Board board = ONE_CELL_LEFT.play(Notation.move("e1X"));

        assertThat(board.stones()).isEqualTo(36);
        assertThat(board.outcome().winner()).contains(Side.ORDER);
    }

    @Test
    void aFullBoardWithoutAFiveWinsForChaos() {
        Board board = ONE_CELL_LEFT.play(Notation.move("e1O"));

        assertThat(board.outcome().winner()).contains(Side.CHAOS);
        assertThat(board.legalMoves()).isEmpty();
    }

    @Test
    void playGoesOnWhenNoFiveIsPossible() {
        Board board = Notation.board("""
                .XOOXX
                OOXXOO
                XXOOXX
                OOXXOO
                XXOOXX
                OOXXO.
                """);

        assertThat(board.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(board.outcome().winner()).isEmpty();
        assertThat(board.legalMoves()).hasToString("[a1X, a1O, f6X, f6O]");
    }

    @Test
    void nothingIsPlayedOnAStoneOrAfterAFive() {
        Board won = Board.after(Notation.game("a1X b1X c1X d1X e1X"));

        assertThat(won.legalMoves()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> won.play(Notation.move("f6O")));
        assertThatIllegalArgumentException().isThrownBy(() -> ONE_CELL_LEFT.play(Notation.move("a1X")));
    }

    @Test
    void nothingLiesOffTheBoardOrSharesACell() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Board(1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Board(0, 1L << 36));
        assertThatIllegalArgumentException().isThrownBy(() -> new Cell(36));
        assertThatIllegalArgumentException().isThrownBy(() -> new Cell(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Cell.at(6, 0));
    }

    private static List<Integer> indices(List<Cell> cells) {
        return cells.stream().map(Cell::index).toList();
    }
}
