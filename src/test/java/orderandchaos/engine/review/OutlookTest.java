package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import orderandchaos.engine.Engine;
import orderandchaos.engine.SeededBoards;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class OutlookTest {
    @Test
    void givesEveryMoveItsWorthAndFollowsBestPlayToTheFive() {
        int lines = 0;
        for (int seed = 0; seed < 30; seed++) {
            Board board = SeededBoards.contested(16 + seed % 8, seed);
            Outlook outlook = Outlook.on(board, SeededGames.ENGINE);

            assertThat(outlook.isSettled()).isTrue();
            assertThat(outlook.worths().keySet()).containsExactlyElementsOf(board.legalMoves());
            outlook.worths()
                    .forEach((move, worth) ->
                            assertThat(worth).isEqualTo(Distance.exactly(SeededGames.worth(board, move))));
            if (outlook.distance().isWonBy(Side.ORDER)) {
                assertThat(outlook.best())
                        .isEqualTo(SeededGames.ENGINE
                                .distance(board, Engine.UNLIMITED)
                                .moves());
                assertBestPlayToTheFive(board, outlook.line());
                lines++;
            }
        }
        assertThat(lines).isPositive();
    }

    @Test
    void aPositionThatIsTooHardGetsBounds() {
        Outlook outlook = Outlook.on(Board.after(Notation.game("c3X")), SeededGames.ENGINE);

        assertThat(outlook.isSettled()).isFalse();
        assertThat(outlook.distance().winner()).contains(Side.ORDER);
        assertThat(outlook.distance().atLeast()).isBetween(5, 11);
        assertThat(outlook.line()).hasSize(1).isSubsetOf(outlook.best());
    }

    @Test
    void aFinishedGameHasNoMoves() {
        Board five = Board.after(Notation.game("a1X b1X c1X d1X e1X"));

        assertThat(Outlook.on(five, SeededGames.ENGINE))
                .isEqualTo(new Outlook(five, Distance.exactly(0), Map.of(), List.of(), List.of()));
    }

    private static void assertBestPlayToTheFive(Board start, List<Move> line) {
        Board board = start;
        for (Move move : line) {
            assertThat(SeededGames.worth(board, move)).isEqualTo(SeededGames.distance(board));
            board = board.play(move);
        }
        assertThat(board.outcome()).isEqualTo(Outcome.FIVE);
    }
}
