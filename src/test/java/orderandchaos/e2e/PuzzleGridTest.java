package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.rules.Cell;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class PuzzleGridTest extends WithPuzzles {
    @Test
    void theGridStaysWhereThePlayerPutItThroughAWrongMoveAndItsAnswer() {
        Message board = daily(ann);
        for (String edge : new String[] {"F →", "← A"}) {
            click(ann, board, edge);
            Cell cell = position(board).emptyCells().stream()
                    .filter(empty -> board.hasButton(empty.name())
                            && !empty.equals(today().key().cell()))
                    .findFirst()
                    .orElseThrow();

            move(ann, board, cell + "X");
            settle();
            click(ann, board, "Try again");

            assertThat(board.button(edge).enabled()).isFalse();
        }
    }
}
