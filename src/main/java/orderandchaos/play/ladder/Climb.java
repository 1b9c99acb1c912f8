package orderandchaos.play.ladder;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.engine.Rung;

/** One player's way up the ladder, from their attempts in the order in which they made them. */
public record Climb(List<Attempt> attempts) {
    public static final Climb NONE = new Climb(List.of());

    /** How many rungs are passed, from the first on. A pass above a voided one counts again once that gap is closed. */
    public int height() {
        int height = 0;
        while (hasPassed(height + 1)) {
            height++;
        }
        return height;
    }

    /** The lowest rung that is not passed; empty at the top. */
    public Optional<Rung> next() {
        return Rung.ALL.stream().skip(height()).findFirst();
    }

    public boolean isOpen(Rung rung) {
        return rung.number() <= height() + 1;
    }

    /**
     * The attempts at a rung up to its first pass. Replays are free. A cancelled match is not, since anyone can manage a
     * server of their own and void their losses there.
     */
    public int attemptsAt(int rung) {
        long failures =
                at(rung).takeWhile(result -> result != AttemptResult.PASSED).count();

        return (int) failures + (hasPassed(rung) ? 1 : 0);
    }

    /** The attempts at that rung and all below it. */
    public int attemptsUpTo(int rung) {
        return IntStream.rangeClosed(1, rung).map(this::attemptsAt).sum();
    }

    /** The highest rung, up to the {@link #height}, that one of these attempts has passed; 0 for none. */
    public int heightBy(Predicate<Attempt> counts) {
        int height = height();
        return attempts.stream()
                .filter(attempt -> attempt.result() == AttemptResult.PASSED && attempt.rung() <= height)
                .filter(counts)
                .mapToInt(Attempt::rung)
                .max()
                .orElse(0);
    }

    /** Without the attempts above that rung. */
    public Climb upTo(int rung) {
        return new Climb(
                attempts.stream().filter(attempt -> attempt.rung() <= rung).toList());
    }

    /** Replays included. */
    public long passesAt(int rung) {
        return at(rung).filter(result -> result == AttemptResult.PASSED).count();
    }

    private boolean hasPassed(int rung) {
        return passesAt(rung) > 0;
    }

    private Stream<AttemptResult> at(int rung) {
        return attempts.stream().filter(attempt -> attempt.rung() == rung).map(Attempt::result);
    }
}
