package orderandchaos.discord.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.engine.review.Step;
import orderandchaos.picture.BoardPicture;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentaryTest {
    private static final Commentary ENGLISH = new Commentary(Wording.in(Locale.ENGLISH));
    private static final Reviewer REVIEWER = new Reviewer(new Engine(EngineSettings.DEFAULT));
    private static final Review SLOPPY = review("b3X a6X b6X b5O c3X f1X e6X e1O d6X c6O d3X a3O e3X a4O f3X");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1  | Good move: it keeps the win.                                           | Order can force five.
            10 | A forced block.                                                        | Order can force five in 7 moves.
            13 | Better was **X on D4**. It lines up three Xs in column D. It wins in 5 more. | Order can force five in 6 moves.
            14 | **O on F3** would have blocked the four.                               | ''
            15 | Five in a row: Order wins.                                             | ''
            """)
    void aMoveGetsItsVerdict(int number, String verdict, String outlook) {
        assertThat(ENGLISH.verdict(SLOPPY.step(number))).isEqualTo(verdict);
        assertThat(ENGLISH.outlook(SLOPPY.step(number)).orElse("")).isEqualTo(outlook);
    }

    @Test
    void handingOrderAFourIsNamedBeforeTheBetterMove() {
        assertThat(ENGLISH.verdict(review("a3X b3X c3X d3X").lastStep()))
                .startsWith("That hands Order a four. Better was");
    }

    @Test
    void theSummaryGivesTheAccuracy() {
        assertThat(ENGLISH.summary(SLOPPY)).containsExactly("Accuracy: Order 75% · Chaos 50%");
    }

    @Test
    void aFaultIsPicturedOnTheBoardBeforeIt() {
        Step fault = SLOPPY.step(13);

        BoardPicture picture = ReviewPictures.marked(fault);

        assertThat(picture.board()).isEqualTo(fault.before().board());
        assertThat(picture.mistake()).contains(fault.move());
        assertThat(picture.better()).startsWith(Notation.move("d4X"));
    }

    @Test
    void aMissedForcingLineIsToldAndPictured() {
        Step fault =
                review("c3X d4O c4X c2O d3X e3O b4X d2O b3O c5O e5X a1O f6O").lastStep();

        List<Move> line = ReviewPictures.marked(fault).better();

        assertThat(line).hasSize(5);
        assertThat(ENGLISH.verdict(fault)).endsWith("It forces five: `" + Notation.write(line) + "`.");
    }

    private static Review review(String moves) {
        return REVIEWER.review(Notation.game(moves), (positions, of) -> {});
    }
}
