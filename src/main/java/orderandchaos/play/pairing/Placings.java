package orderandchaos.play.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Turns a format's scores into places and a title.
 *
 * @param byScore puts the better of two lines last
 * @param mayWin the format's own condition for the title, by seed
 */
public record Placings(
        List<Pairing> pairings, List<Standing> lines, Comparator<Standing> byScore, IntPredicate mayWin) {
    /** Best first, and removed players last. */
    public List<Standing> table() {
        return table(List.of());
    }

    /** The same with the champions first: the best of those who have stayed in, played a match and scored. */
    public List<Standing> tableWithTitle() {
        Crosstable results = new Crosstable(pairings);
        List<Standing> candidates = lines.stream()
                .filter(line -> line.entrant().isIn() && mayWin.test(line.seed()))
                .filter(line -> results.matchesPlayed(line.seed()) > 0 && results.points(line.seed()) > 0)
                .toList();
        return table(candidates.stream()
                .filter(line -> candidates.stream().allMatch(other -> byScore.compare(line, other) >= 0))
                .toList());
    }

    private List<Standing> table(List<Standing> champions) {
        Comparator<Standing> order = Comparator.comparing((Standing line) -> !champions.contains(line))
                .thenComparing(line -> line.entrant().presence() == Entrant.Presence.REMOVED)
                .thenComparing(byScore.reversed());
        List<Standing> sorted =
                lines.stream().sorted(order.thenComparing(Standing::seed)).toList();
        List<Standing> table = new ArrayList<>();
        int place = 0;
        for (int index = 0; index < sorted.size(); index++) {
            Standing line = sorted.get(index);
            if (index == 0 || order.compare(sorted.get(index - 1), line) != 0) {
                place = index + 1;
            }
            table.add(new Standing(
                    place,
                    line.entrant(),
                    line.points(),
                    line.buchholz(),
                    line.sonnebornBerger(),
                    champions.contains(line)));
        }
        return table;
    }
}
