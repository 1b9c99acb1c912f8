package orderandchaos.play.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The pairings of a tournament so far, looked up by seed, and the table that follows from them. */
final class Crosstable {
    private final Map<Integer, List<Pairing>> bySeed = new HashMap<>();

    /** Takes the pairings in the order of their rounds. */
    Crosstable(List<Pairing> pairings) {
        for (Pairing pairing : pairings) {
            for (int seed : List.of(pairing.first(), pairing.second())) {
                bySeed.computeIfAbsent(seed, any -> new ArrayList<>()).add(pairing);
            }
        }
    }

    List<Pairing> of(int seed) {
        return bySeed.getOrDefault(seed, List.of());
    }

    double points(int seed) {
        return of(seed).stream().mapToDouble(pairing -> pairing.pointsOf(seed)).sum();
    }

    /** Best first, and removed players last. */
    List<Standing> rank(Format format, List<Entrant> entrants) {
        List<Standing> lines = entrants.stream().map(this::unranked).toList();
        Comparator<Standing> order = Comparator.comparing(
                        (Standing line) -> line.entrant().presence() == Entrant.Presence.REMOVED)
                .thenComparing(merit(format, lines).reversed());
        List<Standing> table = new ArrayList<>();
        for (Standing line : lines.stream()
                .sorted(order.thenComparing(each -> each.entrant().seed()))
                .toList()) {
            Standing above = table.isEmpty() ? null : table.get(table.size() - 1);
            int place = above != null && order.compare(above, line) == 0 ? above.place() : table.size() + 1;
            table.add(new Standing(place, line.entrant(), line.points(), line.buchholz(), line.sonnebornBerger()));
        }
        return table;
    }

    private Comparator<Standing> merit(Format format, List<Standing> lines) {
        Comparator<Standing> points = Comparator.comparingDouble(Standing::points);
        return switch (format) {
            case SWISS -> points.thenComparingDouble(Standing::buchholz).thenComparingDouble(Standing::sonnebornBerger);
            case LEAGUE -> {
                Comparator<Standing> level = points.thenComparingDouble(Standing::sonnebornBerger);
                yield level.thenComparingDouble(line -> pointsAgainst(
                        line,
                        lines.stream()
                                .filter(other -> level.compare(line, other) == 0)
                                .toList()));
            }
            case KNOCKOUT ->
                Comparator.comparingInt(line -> roundReached(line.entrant().seed()));
        };
    }

    private Standing unranked(Entrant entrant) {
        int seed = entrant.seed();
        return new Standing(
                0,
                entrant,
                points(seed),
                overMatches(seed, pairing -> points(pairing.opponentOf(seed))),
                overMatches(seed, pairing -> points(pairing.opponentOf(seed)) * pairing.pointsOf(seed)));
    }

    private double pointsAgainst(Standing line, List<Standing> rivals) {
        int seed = line.entrant().seed();
        return overMatches(
                seed,
                pairing -> rivals.stream().anyMatch(rival -> rival.entrant().seed() == pairing.opponentOf(seed))
                        ? pairing.pointsOf(seed)
                        : 0);
    }

    /** A sum over the player's decided pairings that had an opponent. */
    private double overMatches(int seed, ToDoubleFunction<Pairing> value) {
        return of(seed).stream()
                .filter(pairing -> !pairing.isPending() && pairing.second() != 0)
                .mapToDouble(value)
                .sum();
    }

    private int roundReached(int seed) {
        return of(seed).stream()
                .mapToInt(pairing -> pairing.round() + (pairing.survivor() == seed ? 1 : 0))
                .max()
                .orElse(0);
    }
}
