package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class WholeGameTest extends WithBot {
    @Test
    void orderWinsAChallengeWithFiveInARow() {
        Message board = ann.in(general)
                .command("challenge", "opponent", bob, "side", "order")
                .message();
        assertThat(bob.pings()).containsExactly(board);
        bob.click(board, "Accept");
        settle();

        play(board, ann, bob, ORDER_WINS);
        assertThat(board.text()).contains("**ann** (Order) wins with five in a row");
        assertThat(board.labels()).containsExactly("Rematch", "Review", "Play a match");
        assertThat(rows("SELECT moves, winner FROM game")).containsExactly(ORDER_WINS + " ORDER");
    }

    @Test
    void chaosWinsAChallengeWithAFullBoard() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, CHAOS_WINS);
        assertThat(board.text()).contains("**bob** (Chaos) wins: the board is full");
        assertThat(position(board)).isEqualTo(Board.after(Notation.game(CHAOS_WINS)));
    }
}
