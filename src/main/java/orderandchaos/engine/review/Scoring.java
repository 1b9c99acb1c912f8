package orderandchaos.engine.review;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import orderandchaos.rules.Side;

/** Sums a game up: how accurately each side played, and which moves mattered most. */
final class Scoring {
    private static final int MOMENTS = 3;

    // What a fault weighs. Lost moves weigh the share of the distance that they make up, which is under 1.
    private static final double THROWN_WIN = 3;
    private static final double PLAIN_BLUNDER = 2;

    /** A player can be expected to see a five that is this many moves away. */
    private static final int IN_SIGHT = 4;

    private static final double PER_MOVE_BEYOND_SIGHT = 0.1;

    private Scoring() {}

    /** The mean score of the moves that were a choice and could be judged, in percent. */
    static OptionalInt accuracy(List<Step> steps, Side side) {
        return steps.stream()
                .filter(step -> step.mover() == side)
                .filter(step ->
                        step.mark().kind() == Mark.Kind.BEST || step.mark().isFault())
                .mapToDouble(Scoring::score)
                .average()
                .stream()
                .mapToInt(mean -> (int) Math.round(100 * mean))
                .findFirst();
    }

    /** The heaviest faults, in the order of the game. The loser's heaviest is always among them. */
    static List<Step> moments(List<Step> steps) {
        List<Step> faults = steps.stream()
                .filter(step -> step.improvement().isPresent())
                .sorted(Comparator.comparingDouble(Scoring::weight)
                        .thenComparingInt(Step::number)
                        .reversed())
                .toList();
        Finding end = steps.get(steps.size() - 1).after();
        Stream<Step> losers = faults.stream()
                .filter(step -> end.isWonBy(step.mover().opponent()))
                .limit(1);
        return Stream.concat(losers, faults.stream())
                .distinct()
                .limit(MOMENTS)
                .sorted(Comparator.comparingInt(Step::number))
                .toList();
    }

    /** Each move that is lost halves the score. A thrown win is forgiven a little if Order's five was far off. */
    private static double score(Step step) {
        if (isPlainBlunder(step)) {
            return 0;
        }
        if (step.isMistake()) {
            Finding wonByOrder = step.mover() == Side.ORDER ? step.before() : step.after();
            int beyondSight = wonByOrder.distance().atLeast() - IN_SIGHT;
            return PER_MOVE_BEYOND_SIGHT * Math.max(0, Math.min(IN_SIGHT, beyondSight));
        }
        return Math.pow(2, -step.mark().moves());
    }

    static double weight(Step step) {
        double blunder = isPlainBlunder(step) ? PLAIN_BLUNDER : 0;
        if (step.isMistake()) {
            return THROWN_WIN + blunder;
        }
        int shorter = Math.min(
                step.before().distance().atMost(),
                step.after().distance().before(step.mover()).atMost());
        return blunder + step.mark().moves() / (1.0 + step.mark().moves() + shorter);
    }

    /** A fault with an oversight, except where Chaos completed a five that Order would have made next anyway. */
    private static boolean isPlainBlunder(Step step) {
        return step.mark().isFault()
                && step.oversights().stream()
                        .anyMatch(oversight -> oversight.kind() != Oversight.Kind.HANDED_FIVE
                                || step.before().distance().atLeast() > 1);
    }
}
