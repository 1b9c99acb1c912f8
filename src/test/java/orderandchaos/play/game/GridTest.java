package orderandchaos.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void staysWhileItShowsTheLastMove() {
        Board board = Board.after(Notation.game("c3X"));

        assertThat(Grid.START.after(board, Cell.at(2, 2)).right()).isFalse();
        assertThat(new Grid(true, null).after(board, Cell.at(2, 2)).right()).isTrue();
    }

    @Test
    void slidesToAHiddenLastMove() {
        assertThat(Grid.START
                        .after(Board.after(Notation.game("f3X")), Cell.at(5, 2))
                        .right())
                .isTrue();
    }

    @Test
    void slidesWhenItWouldOfferNoCell() {
        Board leftFull = Notation.board("XXOO../OOXX../XXOO../OOXX../XXOO../OOXX..");

        assertThat(Grid.START.after(leftFull, Cell.at(0, 0)).right()).isTrue();
    }
}
