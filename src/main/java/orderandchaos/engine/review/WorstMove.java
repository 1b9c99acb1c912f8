package orderandchaos.engine.review;

import java.util.Comparator;
import java.util.Optional;
import orderandchaos.rules.Side;

/** Picks the one fault that a review opens on. */
public final class WorstMove {
    private WorstMove() {}

    /** That side's heaviest fault; of equal ones, the later. */
    public static Optional<Step> of(Review review, Side side) {
        return review.steps().stream()
                .filter(step -> step.mover() == side && step.improvement().isPresent())
                .max(Comparator.comparingDouble(Scoring::weight).thenComparingInt(Step::number));
    }

    /** For a reader who has no side: the turning point, or else the last of the moments. */
    public static Optional<Step> of(Review review) {
        return review.turningPoint().or(() -> review.moments().stream().reduce((earlier, later) -> later));
    }
}
