package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkTest {
    private static final String OVERLOOKED = "c3X a1O d3X a3O e3X a6O b3X f6O f1O a5X f3X";

    @ParameterizedTest
    @ValueSource(longs = {0, 50, 5_000})
    void whateverIsMarkedOnAnyBudgetIsTrue(long nodes) {
        Set<Mark.Kind> seen = new HashSet<>();
        for (long seed = 0; seed < 20; seed++) {
            for (Step step : review(SeededGames.random(seed), nodes).steps().stream()
                    .skip(SeededGames.LATE)
                    .toList()) {
                Board board = step.before().board();
                int best = SeededGames.distance(board);
                int lost = Math.abs(SeededGames.worth(board, step.move()) - best);
                Mark mark = step.mark();
                switch (mark.kind()) {
                    case BEST, FORCED, NO_DIFFERENCE ->
                        assertThat(lost).as("%s", step).isZero();
                    case THREW_THE_WIN -> assertThat(lost).as("%s", step).isGreaterThan(Cell.COUNT);
                    case SLOWER, GAVE_UP_DEFENCE ->
                        assertThat(lost)
                                .as("%s", step)
                                .isBetween(mark.moves(), mark.exact() ? mark.moves() : Distance.NEVER);
                    case UNKNOWN -> {}
                }
                step.improvement()
                        .ifPresent(better -> assertThat(Math.abs(SeededGames.worth(board, better.move()) - best))
                                .as("%s", step)
                                .isLessThan(lost));
                seen.add(mark.kind());
            }
        }
        assertThat(seen).contains(Mark.Kind.BEST, Mark.Kind.SLOWER, Mark.Kind.GAVE_UP_DEFENCE, Mark.Kind.THREW_THE_WIN);
    }

    @Test
    void missedFivesAndBlocksAreTheMomentsEvenWithoutASearch() {
        List<Step> moments = review(Notation.game(OVERLOOKED), 0).moments();

        assertThat(moments).extracting(Step::number).containsExactly(8, 9, 10);
        assertThat(moments)
                .flatExtracting(Step::oversights)
                .containsExactly(
                        oversight(Oversight.Kind.MISSED_BLOCK, "f3O"),
                        oversight(Oversight.Kind.MISSED_FIVE, "f3X"),
                        oversight(Oversight.Kind.MISSED_BLOCK, "f3O"));
        assertThat(moments)
                .extracting(step -> step.improvement().orElseThrow().move())
                .isEqualTo(Stream.of("f3O", "f3X", "f3O").map(Notation::move).toList());
    }

    @Test
    void handingOrderAFourOrAFiveIsNamed() {
        assertThat(last("a1X b1X c1X d1X").oversights()).containsExactly(oversight(Oversight.Kind.HANDED_FOUR, "e1X"));
        assertThat(last("a1X b1X c1X f6O d1X e1X").oversights())
                .containsExactly(
                        oversight(Oversight.Kind.MISSED_BLOCK, "e1O"), oversight(Oversight.Kind.HANDED_FIVE, "e1X"));
    }

    @Test
    void aBlockIsForcedAndNoneIsMissedAgainstAnOpenFour() {
        assertThat(last("a1X b1X c1X f6O d1X e1O").mark().kind()).isEqualTo(Mark.Kind.FORCED);

        Step helpless = last("b3X c3X d3X f6O e3X a1O");
        assertThat(helpless.mark().kind()).isEqualTo(Mark.Kind.NO_DIFFERENCE);
        assertThat(helpless.oversights()).isEmpty();
    }

    @Test
    void aMoveThatKeepsTheWinAtAnUnprovenSpeedIsGood() {
        assertThat(review(Notation.game("c3X d4O b2X"), 10).steps())
                .extracting(Step::isGood)
                .containsExactly(true, false, true);
        assertThat(last("b3X c3X d3X f6O e3X a1O f3X").isGood())
                .as("a five is best")
                .isFalse();
    }

    @Test
    void accuracyCountsChoicesOnly() {
        assertThat(review(Notation.game(OVERLOOKED), 0).accuracy(Side.ORDER)).hasValue(50);
        assertThat(new Review(List.of(last("a1X b1X c1X f6O d1X e1O"))).accuracy(Side.CHAOS))
                .isEmpty();
    }

    private static Step last(String moves) {
        return review(Notation.game(moves), 0).lastStep();
    }

    private static Review review(List<Move> moves, long nodes) {
        return new Reviewer(SeededGames.ENGINE, List.of(nodes), nodes, 4 * nodes).review(moves, (settled, of) -> {});
    }

    private static Oversight oversight(Oversight.Kind kind, String move) {
        return new Oversight(kind, Notation.move(move));
    }
}
