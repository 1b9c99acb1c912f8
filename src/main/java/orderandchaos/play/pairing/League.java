package orderandchaos.play.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/** Everyone plays everyone, by the Berger tables. */
public final class League {
    private League() {}

    public static int rounds(int players) {
        return players - 1 + players % 2;
    }

    /**
     * By points, Sonneborn-Berger, and then the matches among the tied. As in FIDE's rules for a round robin, the results
     * of a player who has withdrawn with under half their matches played count for nobody.
     */
    public static Placings rank(List<Entrant> entrants, List<Pairing> pairings) {
        Crosstable all = new Crosstable(pairings);
        List<Integer> struckOut = entrants.stream()
                .filter(entrant -> !entrant.isIn() && 2 * all.matchesPlayed(entrant.seed()) < entrants.size() - 1)
                .map(Entrant::seed)
                .toList();
        Crosstable counted = new Crosstable(pairings.stream()
                .filter(pairing -> struckOut.stream().noneMatch(pairing::has))
                .toList());
        List<Standing> lines = entrants.stream().map(counted::line).toList();
        Comparator<Standing> level = Comparator.comparing((Standing line) -> !struckOut.contains(line.seed()))
                .thenComparingDouble(Standing::points)
                .thenComparingDouble(Standing::sonnebornBerger);
        ToDoubleFunction<Standing> amongTied = line -> lines.stream()
                .filter(other -> level.compare(line, other) == 0)
                .mapToDouble(other -> counted.overMeetings(
                        line.seed(),
                        pairing -> pairing.opponentOf(line.seed()) == other.seed() ? pairing.pointsOf(line.seed()) : 0))
                .sum();
        return new Placings(pairings, lines, level.thenComparingDouble(amongTied), any -> true);
    }

    /** A player who is not {@code in} forfeits. An odd number of players gives each one bye. */
    public static List<Pairing> pair(int round, int players, IntPredicate in) {
        // All but the last seat go round a circle.
        int circle = rounds(players);
        int last = players == circle ? 0 : players;
        int pivot = (round - 1) * (circle + 1) / 2 % circle;
        List<Pairing> pairings = new ArrayList<>();
        pairings.add(round % 2 == 1 ? Pairing.of(round, 1, pivot + 1, last) : Pairing.of(round, 1, last, pivot + 1));
        for (int step = 1; step <= circle / 2; step++) {
            pairings.add(
                    Pairing.of(round, step + 1, (pivot + step) % circle + 1, Math.floorMod(pivot - step, circle) + 1));
        }
        return pairings.stream()
                .filter(pairing -> pairing.isPending() || in.test(pairing.first()))
                .map(pairing -> !pairing.isPending() || (in.test(pairing.first()) && in.test(pairing.second()))
                        ? pairing
                        : pairing.with(PairingResult.byDefault(in.test(pairing.first()), in.test(pairing.second()))))
                .toList();
    }
}
