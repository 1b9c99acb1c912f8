package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;

/** The rules over again, on a position's 36 characters, sharing nothing with the code that it checks. */
final class NaiveReferee {
    /** The indices of every five cells in a line, found by walking from every cell. */
    static final List<List<Integer>> FIVES = fives();

    private NaiveReferee() {}

    static Outcome outcome(String position) {
        if (!winningCells(position).isEmpty()) {
            return Outcome.FIVE;
        }
        if (!position.contains(".")) {
            return Outcome.FULL;
        }
        boolean possible = !winningCells(position.replace('.', 'X')).isEmpty()
                || !winningCells(position.replace('.', 'O')).isEmpty();
        return possible ? Outcome.OPEN : Outcome.BLOCKED;
    }

    static List<Integer> winningCells(String position) {
        return FIVES.stream()
                .filter(five -> position.charAt(five.get(0)) != '.')
                .filter(five -> five.stream().allMatch(i -> position.charAt(i) == position.charAt(five.get(0))))
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
    }

    private static List<List<Integer>> fives() {
        List<List<Integer>> fives = new ArrayList<>();
        for (int start = 0; start < 36; start++) {
            boolean roomRight = start % 6 <= 1;
            boolean roomLeft = start % 6 >= 4;
            boolean roomBelow = start / 6 <= 1;
            if (roomRight) {
                fives.add(walk(start, 1));
            }
            if (roomBelow) {
                fives.add(walk(start, 6));
            }
            if (roomBelow && (roomRight || roomLeft)) {
                fives.add(walk(start, roomRight ? 7 : 5));
            }
        }
        return List.copyOf(fives);
    }

    private static List<Integer> walk(int start, int step) {
        return List.of(start, start + step, start + 2 * step, start + 3 * step, start + 4 * step);
    }
}
