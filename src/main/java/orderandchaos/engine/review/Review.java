package orderandchaos.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** What is proven about a game of at least one move. */
public record Review(List<Step> steps) {
    /** Of a side's moves in won positions, how many kept the win. Moves that cannot be judged are in neither number. */
    public record WinsKept(int kept, int won) {}

    /** A run of moves after each of which the same side stood to win, or after which that is unknown. */
    public record Stretch(int first, int last, Optional<Side> winner) {}

    public Review {
        if (steps.isEmpty()) {
            throw new IllegalArgumentException("a review needs a move");
        }
        steps = List.copyOf(steps);
    }

    /** The move with that number, counted from 1. */
    public Step step(int number) {
        return steps.get(number - 1);
    }

    public Step lastStep() {
        return step(steps.size());
    }

    public List<Move> moves() {
        return steps.stream().map(Step::move).toList();
    }

    /** Who stood to win after each move. */
    public List<Optional<Side>> winners() {
        return steps.stream().map(step -> step.after().winner()).toList();
    }

    public List<Stretch> stretches() {
        List<Optional<Side>> winners = winners();
        List<Stretch> stretches = new ArrayList<>();
        int first = 1;
        for (int number = 1; number <= winners.size(); number++) {
            Optional<Side> winner = winners.get(number - 1);
            if (number == winners.size() || !winners.get(number).equals(winner)) {
                stretches.add(new Stretch(first, number, winner));
                first = number + 1;
            }
        }
        return stretches;
    }

    /** At most three faults that mattered most, in the order of the game. Each has an {@link Step#improvement}. */
    public List<Step> moments() {
        return Scoring.moments(steps);
    }

    /** From 0 to 100; empty if none of that side's moves was both a choice and judged. */
    public OptionalInt accuracy(Side side) {
        return Scoring.accuracy(steps, side);
    }

    /** The moves that threw a win away. */
    public List<Step> mistakes() {
        return steps.stream().filter(Step::isMistake).toList();
    }

    /** The mistake after which the win never changed hands again. An unjudged move after it could hide another. */
    public Optional<Step> turningPoint() {
        return steps.stream()
                .filter(step -> step.isMistake() || step.effect() == Step.Effect.UNKNOWN)
                .reduce((earlier, later) -> later)
                .filter(Step::isMistake);
    }

    public WinsKept winsKept(Side side) {
        int kept = count(side, Step.Effect.KEPT_THE_WIN);
        return new WinsKept(kept, kept + count(side, Step.Effect.THREW_THE_WIN));
    }

    /** How many moves cannot be judged. */
    public int unjudged() {
        return count(Side.ORDER, Step.Effect.UNKNOWN) + count(Side.CHAOS, Step.Effect.UNKNOWN);
    }

    private int count(Side side, Step.Effect effect) {
        return (int) steps.stream()
                .filter(step -> step.mover() == side && step.effect() == effect)
                .count();
    }
}
