package orderandchaos.engine.review;

import static orderandchaos.rules.Side.CHAOS;
import static orderandchaos.rules.Side.ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

/** The winners here are made up, to test what is inferred and summed up from them. */
class FindingsTest {
    private static final List<Move> MOVES = Notation.game("a1X b1X c1X d1O e1O f1O");
    private static final Move OTHER = Notation.move("c3X");

    private final Findings findings = new Findings(MOVES);

    @Test
    void aLostPositionSettlesBothNeighboursAndNoMore() {
        findings.prove(3, ORDER, Optional.empty());

        Review review = findings.review();
        assertThat(course(review)).isEqualTo("?OOO??");
        assertThat(review.step(3).before().win()).contains(MOVES.get(2));
        assertThat(review.step(3).effect()).isEqualTo(Step.Effect.KEPT_THE_WIN);
        assertThat(review.step(4).effect()).isEqualTo(Step.Effect.ALREADY_LOST);
    }

    @Test
    void aWonPositionSaysNothingOfAnotherMove() {
        findings.prove(2, ORDER, Optional.of(OTHER));

        assertThat(course(findings.review())).isEqualTo("?O????");
    }

    @Test
    void aWinningMoveThatWasPlayedSettlesTheNextTwo() {
        findings.prove(2, ORDER, Optional.of(MOVES.get(2)));

        assertThat(course(findings.review())).isEqualTo("?OOO??");
    }

    @Test
    void aMistakeStaysOpenUntilItsBetterMoveIsKnown() {
        findings.prove(1, ORDER, Optional.empty());
        findings.prove(3, CHAOS, Optional.of(OTHER));
        assertThat(findings.isOpen(2)).isTrue();

        findings.prove(2, ORDER, Optional.of(OTHER));

        assertThat(findings.isOpen(2)).isFalse();
        assertThat(findings.review().step(3).improvement().map(Advice::move)).contains(OTHER);
    }

    @Test
    void theTurningPointIsTheLastMistake() {
        findings.prove(1, ORDER, Optional.empty());
        findings.prove(3, CHAOS, Optional.of(OTHER));
        findings.prove(5, ORDER, Optional.empty());

        Review review = findings.review();
        assertThat(review.mistakes()).extracting(Step::number).containsExactly(3, 4);
        assertThat(review.turningPoint().map(Step::number)).contains(4);
        assertThat(review.winsKept(ORDER)).isEqualTo(new Review.WinsKept(2, 3));
        assertThat(review.winsKept(CHAOS)).isEqualTo(new Review.WinsKept(0, 1));
        assertThat(review.stretches())
                .containsExactly(
                        new Review.Stretch(1, 2, Optional.of(ORDER)),
                        new Review.Stretch(3, 3, Optional.of(CHAOS)),
                        new Review.Stretch(4, 6, Optional.of(ORDER)));
    }

    @Test
    void anUnjudgedMoveAfterTheLastMistakeLeavesTheTurningPointUnknown() {
        findings.prove(1, ORDER, Optional.empty());
        findings.prove(3, CHAOS, Optional.of(OTHER));

        Review review = findings.review();
        assertThat(review.mistakes()).extracting(Step::number).containsExactly(3);
        assertThat(review.turningPoint()).isEmpty();
        assertThat(review.unjudged()).isEqualTo(3);
        assertThat(review.winsKept(CHAOS)).isEqualTo(new Review.WinsKept(0, 0));
    }

    private static String course(Review review) {
        return review.winners().stream()
                .map(winner -> winner.map(side -> side.name().substring(0, 1)).orElse("?"))
                .collect(Collectors.joining());
    }
}
