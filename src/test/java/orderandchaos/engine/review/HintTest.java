package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import orderandchaos.engine.Level;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
    @Test
    void everyClaimHoldsInRandomGames() {
        Set<String> seen = new HashSet<>();
        for (long seed = 0; seed < 20; seed++) {
            List<Move> moves = SeededGames.random(seed);
            for (int stones = SeededGames.LATE; stones < moves.size(); stones++) {
                Board board = Board.after(moves.subList(0, stones));
                Hint hint = Hint.on(board, SeededGames.ENGINE);
                boolean won = SeededGames.winner(board) == board.mover();

                assertThat(hint.claim()).as("%s", board).isEqualTo(won ? Hint.Claim.WINS : Hint.Claim.LOST);
                assertThat(SeededGames.winner(board.play(hint.advice().move())))
                        .as("%s", board)
                        .isEqualTo(SeededGames.winner(board));
                assertThat(hint.distance()).as("%s", board).isEqualTo(Distance.exactly(SeededGames.distance(board)));
                if (!won) {
                    assertThat(hint.advice().move())
                            .as("the best try in %s", board)
                            .isEqualTo(SeededGames.ENGINE.choose(board, Level.PERFECT, 0));
                }
                seen.add(board.mover() + " " + hint.claim());
            }
        }
        assertThat(seen).containsExactlyInAnyOrder("ORDER WINS", "ORDER LOST", "CHAOS WINS", "CHAOS LOST");
    }

    @ParameterizedTest
    @CsvSource({"..OOO.XOXOOXXOOXX.OXO.OOOOXO.OXOXOXX, b1O", "XX.XOXX.O..OX...X..OOXO..X..OO.X.X.., c3X"})
    void findsTheOnlyWin(String board, String move) {
        assertThat(Hint.on(Notation.board(board), SeededGames.ENGINE).advice().move())
                .isEqualTo(Notation.move(move));
    }

    @Test
    void aFiveComesBeforeAnOpenFour() {
        Board board = Notation.board("....../.OOO../....../....../XXXX../.....O");

        assertThat(Hint.on(board, SeededGames.ENGINE).advice().move()).isEqualTo(Notation.move("e5X"));
    }

    @Test
    void claimsNothingWhenTheBudgetRunsOut() {
        Board board = Board.after(Notation.game("a1X f1O a6O f6X a2O"));

        Hint hint = Hint.on(board, SeededGames.ENGINE, 0);

        assertThat(hint.claim()).isEqualTo(Hint.Claim.UNKNOWN);
        assertThat(board.legalMoves()).contains(hint.advice().move());
    }
}
