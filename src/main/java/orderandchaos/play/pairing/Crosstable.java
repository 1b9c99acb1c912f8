package orderandchaos.play.pairing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The pairings of a tournament so far, looked up by seed. */
final class Crosstable {
    private final Map<Integer, List<Pairing>> bySeed = new HashMap<>();
    private final Map<Integer, Double> points = new HashMap<>();

    /** Takes the pairings in the order of their rounds. */
    Crosstable(List<Pairing> pairings) {
        for (Pairing pairing : pairings) {
            for (int seed : List.of(pairing.first(), pairing.second())) {
                bySeed.computeIfAbsent(seed, any -> new ArrayList<>()).add(pairing);
                points.merge(seed, pairing.pointsOf(seed), Double::sum);
            }
        }
    }

    List<Pairing> of(int seed) {
        return bySeed.getOrDefault(seed, List.of());
    }

    /** Meeting 0 is having a bye. */
    boolean haveMet(int seed, int other) {
        return of(seed).stream().anyMatch(pairing -> pairing.opponentOf(seed) == other);
    }

    double points(int seed) {
        return points.getOrDefault(seed, 0.0);
    }

    long matchesPlayed(int seed) {
        return of(seed).stream().filter(Pairing::wasPlayed).count();
    }

    /** A sum over the player's decided pairings that had an opponent. */
    double overMeetings(int seed, ToDoubleFunction<Pairing> value) {
        return of(seed).stream()
                .filter(pairing -> !pairing.isPending() && pairing.second() != 0)
                .mapToDouble(value)
                .sum();
    }

    /** A line whose tie-breaks take every meeting as it was scored, forfeits included. */
    Standing line(Entrant entrant) {
        int seed = entrant.seed();
        return Standing.unranked(
                entrant,
                points(seed),
                overMeetings(seed, pairing -> points(pairing.opponentOf(seed))),
                overMeetings(seed, pairing -> points(pairing.opponentOf(seed)) * pairing.pointsOf(seed)));
    }
}
