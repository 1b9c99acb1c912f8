package orderandchaos.discord.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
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
            1  | I can’t tell whether another move was better. From here, Order can force five sooner or later.
            10 | Forced: Chaos had to block the four. From here, Order can force five in 7 moves.
            13 | That makes the win 1 move slower. Better was X on D4. It lines up three Xs in column D. Order would then have needed only 5 more moves. Five is threatened by X on F3 in row 3. From here, Order can force five in 6 moves.
            14 | That gives up 5 moves of defence. Missed block: O on F3 would have stopped the four. Order would then have needed 6 more moves.
            15 | That makes five in a row, so Order wins.
            """)
    void aMoveGetsItsVerdict(int number, String comments) {
        assertThat(String.join(" ", ENGLISH.comments(SLOPPY.step(number)))).isEqualTo(comments);
    }

    @Test
    void handingOrderAFourIsNamedWithTheCellThatCompletesIt() {
        assertThat(ENGLISH.comments(review("a3X b3X c3X d3X").lastStep()).get(0))
                .endsWith("That hands Order a four, to finish with X on E3.");
    }

    @Test
    void theSummaryGivesTheAccuracyAndHowTheGameWent() {
        assertThat(ENGLISH.summary(SLOPPY))
                .containsExactly(
                        "Accuracy: Order 75% · Chaos 50%",
                        "Order could force five all along, so the question was how soon.");
    }

    private static Review review(String moves) {
        return REVIEWER.review(Notation.game(moves), (positions, of) -> {});
    }
}
