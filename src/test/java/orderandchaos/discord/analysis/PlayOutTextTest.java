package orderandchaos.discord.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.play.analysis.Variation;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayOutTextTest {
    private static final List<Move> FIVE = Notation.game("a1X a6O b1X c6O c1X e6O d1X f4O e1X");
    private static final List<Move> OWN_FIVE = Notation.game("a1X a6O b1X c6O c1X e6O d1X e1X");
    private static final List<Move> FULL =
            Notation.game("a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X "
                    + "a4O b4O c4X d4X e4O f4O a5X b5X c5O d5O e5X f5X a6O b6O c6X d6X e6O f6O");

    /** The play starts after so many stones of the game, with those bounds on the distance. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            five | 4 |  3 |  3 | **You made five in 3 moves.** There was no quicker way.
            five | 4 |  2 |  5 | **You made five in 3 moves.**
            five | 4 |  2 |  2 | **You made five in 3 moves.** It can be done in 2.
            full | 4 |  5 |  5 | **Chaos held.** The win was there.
            full | 4 | 99 | 99 | **Chaos held:** no five can be made any more.
            five | 5 |  2 |  2 | **Order made five in 2 moves.** No defence lasts longer: well held.
            five | 5 |  0 | 99 | **Order made five in 2 moves.**
            five | 5 |  4 |  4 | **Order made five in 2 moves.** A better defence makes Order need 4 moves.
            five | 5 | 99 | 99 | **Order made five.** It could be stopped.
            full | 5 | 99 | 99 | **You held:** Order can make no five any more.
            own  | 7 |  1 |  1 | **That made five for Order.** A better defence makes Order need 1 move.
            own  | 7 |  0 |  0 | **That made five for Order.** So would any other move.
            """)
    void theResultComparesThePlayWithBestPlay(String game, int stones, int atLeast, int atMost, String result) {
        List<Move> moves = switch (game) {
            case "five" -> FIVE;
            case "own" -> OWN_FIVE;
            default -> FULL;
        };
        Variation variation = new Variation(Board.after(moves.subList(0, stones)), moves.subList(stones, moves.size()));

        assertThat(new PlayOutText(Wording.in(Locale.ENGLISH), variation, new Distance(atLeast, atMost)).result())
                .isEqualTo(result);
    }
}
