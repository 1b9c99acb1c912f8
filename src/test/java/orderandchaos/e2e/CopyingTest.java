package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.rules.Move;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

/** What a player sees who copies the AI's moves into a game against a person. */
class CopyingTest extends WithBot {
    @Test
    void theAiSaysWhyItWaitsAndMovesOnceTheOtherGameHas() {
        Message rated = game(ann, bob, general);
        Message solo = ann.in(general)
                .command("play", "difficulty", "easy", "side", "chaos")
                .message();
        settle();
        for (int turn = 0; turn < 3; turn++) {
            move(
                    ann,
                    rated,
                    rows("SELECT substr(moves, -3) FROM game WHERE mode = 'AI'").get(0));
            String answer = anyMove(rated);
            move(bob, rated, answer);
            move(ann, solo, answer);
        }

        pass(Duration.ofSeconds(1));
        assertThat(position(solo).stones()).isEqualTo(6);
        assertThat(solo.text()).contains("assisted", "waits", "this same position against a person");
        assertThat(rated.text()).doesNotContain("assisted");

        move(ann, rated, anyMove(rated));
        pass(Duration.ofSeconds(1));
        assertThat(position(solo).stones()).isEqualTo(7);
        assertThat(solo.text()).doesNotContain("waits");
    }

    /** The first empty cell, with the symbols alternating from cell to cell, so that it makes no five. */
    private static String anyMove(Message board) {
        List<Move> moves = position(board).legalMoves();
        return moves.get(moves.get(0).cell().index() % 2).toString();
    }
}
