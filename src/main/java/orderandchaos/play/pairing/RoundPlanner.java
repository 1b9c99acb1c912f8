package orderandchaos.play.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Searches for several rounds in which nobody meets twice, since a small Swiss can pair itself into a dead end. */
final class RoundPlanner {
    /** Twice the most rounds that a Swiss has. A larger field always has opponents to spare. */
    private static final int MOST_SEATS = 40;

    /** Keeps a hopeless search to milliseconds. Dead ends come when few opponents are left, and then it is short. */
    private static final int MOST_STEPS = 20_000;

    /** Two seeds. 0 is the bye. */
    record Meeting(int one, int other) {}

    private final List<Integer> seats;

    /** For each seat, a bit for each seat that it may still meet. */
    private final long[] unmet;

    private final List<Meeting> plan = new ArrayList<>();
    private int steps;

    private RoundPlanner(List<Integer> seats, BiPredicate<Integer, Integer> mayMeet) {
        this.seats = seats;
        this.unmet = new long[seats.size()];
        for (int one = 0; one < seats.size(); one++) {
            for (int other = one + 1; other < seats.size(); other++) {
                if (mayMeet.test(seats.get(one), seats.get(other))) {
                    toggle(one, other);
                }
            }
        }
    }

    /** So many rounds for an even number of seats, or none if none were found or the field is too large to need them. */
    static List<List<Meeting>> plan(List<Integer> seats, BiPredicate<Integer, Integer> mayMeet, int rounds) {
        if (seats.size() > MOST_SEATS) {
            return List.of();
        }
        RoundPlanner planner = new RoundPlanner(seats, mayMeet);
        if (Arrays.stream(planner.unmet).anyMatch(others -> Long.bitCount(others) < rounds)
                || !planner.fill(0, rounds)) {
            return List.of();
        }
        int boards = seats.size() / 2;
        return IntStream.range(0, rounds)
                .mapToObj(round -> planner.plan.subList(round * boards, (round + 1) * boards))
                .toList();
    }

    /** Pairs the seats that are still {@code free} in one round, and then so many more rounds. */
    private boolean fill(long free, int rounds) {
        if (free == 0) {
            return rounds == 0 || fill((1L << seats.size()) - 1, rounds - 1);
        }
        int one = Long.numberOfTrailingZeros(free);
        for (long others = unmet[one] & free; others != 0 && steps++ < MOST_STEPS; others &= others - 1) {
            int other = Long.numberOfTrailingZeros(others);
            toggle(one, other);
            plan.add(new Meeting(seats.get(one), seats.get(other)));
            if (fill(free & ~(1L << one | 1L << other), rounds)) {
                return true;
            }
            plan.remove(plan.size() - 1);
            toggle(one, other);
        }
        return false;
    }

    private void toggle(int one, int other) {
        unmet[one] ^= 1L << other;
        unmet[other] ^= 1L << one;
    }
}
