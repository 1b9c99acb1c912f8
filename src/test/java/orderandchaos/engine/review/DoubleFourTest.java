package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.engine.Level;
import orderandchaos.engine.SeededBoards;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

/** Against two fours every move loses as soon, and yet only a block looks like a defence. */
class DoubleFourTest {
    private static final String OPEN_FOUR = "b3X a1O c3X f6O d3X a6O e3X";
    private static final List<Move> BLOCKS = Notation.game("a3O f3O");

    @Test
    void perfectAndHintsBlockOneEndOfAnOpenFour() {
        Board board = Board.after(Notation.game(OPEN_FOUR));
        for (int seed = 0; seed < 8; seed++) {

            assertThat(SeededGames.ENGINE.choose(board, Level.PERFECT, seed)).isIn(BLOCKS);
        }
        assertThat(Hint.on(board, SeededGames.ENGINE).advice().move()).isIn(BLOCKS);
    }

    @Test
    void aBlockIsTheBetterMoveForChaosWhoMadeTheFiveHimself() {
        Review review = new Reviewer(SeededGames.ENGINE).review(Notation.game(OPEN_FOUR + " a3X"), (settled, of) -> {});
        assertThat(review.lastStep().improvement().orElseThrow().move()).isIn(BLOCKS);
    }

    @Test
    void mainLinesLeaveNoFourUnanswered() {
        int fours = 0;
        for (int seed = 0; seed < 30; seed++) {
            Board board = SeededBoards.contested(16 + seed % 8, seed);
            for (Move move : Outlook.on(board, SeededGames.ENGINE).line()) {
                List<Threat> threats = Threat.on(board);
                if (threats.stream()
                                .map(threat -> threat.completion().cell())
                                .distinct()
                                .count()
                        > 1) {
                    assertThat(threats)
                            .as("%s in %s", move, board)
                            .anyMatch(threat -> threat.completion().cell().equals(move.cell()));
                    fours++;
                }
                board = board.play(move);
            }
        }
        assertThat(fours).isPositive();
    }
}
