package orderandchaos.play.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.play.pairing.RoundPlanner.Meeting;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs a Swiss round: nobody meets twice or has two byes, like scores meet, and within a score the top half plays the
 * bottom half. That is the cheapest perfect matching of the players who have not met, unless it leads to a dead end.
 */
public final class Swiss {
    /** Outweighs all differences of rank in a round of 128. Blossom V works in doubles, so costs stay small integers. */
    private static final int COST_OF_HALF_A_POINT = 10_000;

    private final Crosstable results;

    /** The seeds to pair, best first. */
    private final List<Integer> ranked;

    /** Those who may have the bye, the most due first; none in an even field. */
    private final List<Integer> byeOrder;

    private Swiss(Crosstable results, List<Integer> seeds) {
        this.results = results;
        this.ranked = seeds.stream()
                .sorted(Comparator.comparing((Integer seed) -> -results.points(seed))
                        .thenComparing(seed -> seed))
                .toList();
        this.byeOrder = seeds.stream()
                .filter(seed -> seeds.size() % 2 == 1 && !results.haveMet(seed, 0))
                .sorted(Comparator.comparing(this::hasHadAFreePoint)
                        .thenComparing(this::hasStayedAway)
                        .thenComparing(seed -> results.points(seed))
                        .thenComparing(seed -> -results.of(seed).size())
                        .thenComparing(seed -> -seed))
                .toList();
    }

    /**
     * Pairs the players with these seeds, in an event of so many {@code rounds}. Empty if there is no legal round. The
     * winner of a forfeit gets the bye only if there is no other way to go on.
     */
    public static List<Pairing> pair(int round, int rounds, List<Integer> seeds, List<Pairing> earlier) {

        if (seeds.size() < 2) {
            return List.of();
        }
        Swiss swiss = new Swiss(new Crosstable(earlier), seeds);
        List<Meeting> best = swiss.cheapest();
        return best.isEmpty() ? List.of() : swiss.seat(round, swiss.withoutDeadEnd(best, rounds - round));
    }

    /** By points, Buchholz and Sonneborn-Berger. */
    public static Placings rank(List<Entrant> entrants, List<Pairing> pairings) {
        int paired = pairings.stream().mapToInt(Pairing::round).max().orElse(0);
        SwissTieBreaks tieBreaks = new SwissTieBreaks(
                new Crosstable(pairings), pairings.stream().anyMatch(Pairing::isPending) ? paired - 1 : paired);
        return new Placings(
                pairings,
                entrants.stream().map(tieBreaks::line).toList(),
                Comparator.comparingDouble(Standing::points)
                        .thenComparingDouble(Standing::buchholz)
                        .thenComparingDouble(Standing::sonnebornBerger),
                any -> true);
    }

    private boolean hasHadAFreePoint(int seed) {
        return results.of(seed).stream().anyMatch(pairing -> !pairing.wasPlayed() && pairing.pointsOf(seed) > 0);
    }

    /** Also true of a late entry who has yet to play. */
    private boolean hasStayedAway(int seed) {
        return results.matchesPlayed(seed) == 0
                || results.of(seed).stream().anyMatch(pairing -> pairing.wasForfeitedBy(seed));
    }

    private List<Meeting> cheapest() {
        if (ranked.size() % 2 == 0) {
            return match(ranked);
        }
        for (int resting : byeOrder) {
            List<Meeting> others =
                    match(ranked.stream().filter(seed -> seed != resting).toList());
            if (!others.isEmpty()) {
                return Stream.concat(others.stream(), Stream.of(new Meeting(resting, 0)))
                        .toList();
            }
        }
        return List.of();
    }

    /** The {@code best} round, unless another leaves more of the rounds {@code toCome} possible. */
    private List<Meeting> withoutDeadEnd(List<Meeting> best, int toCome) {
        List<Integer> seats = ranked.size() % 2 == 0
                ? ranked
                : Stream.concat(ranked.stream(), Stream.of(0)).toList();
        BiPredicate<Integer, Integer> mayMeet = (one, other) -> !results.haveMet(one, other);
        BiPredicate<Integer, Integer> mayMeetLater =
                mayMeet.and((one, other) -> !best.contains(new Meeting(one, other)));
        for (int later = toCome;
                later > 0 && RoundPlanner.plan(seats, mayMeetLater, later).isEmpty();
                later--) {
            Optional<List<Meeting>> other = RoundPlanner.plan(seats, mayMeet, later + 1).stream()
                    .min(Comparator.comparingInt(this::turnForBye).thenComparingInt(this::cost));
            if (other.isPresent()) {
                return other.get();
            }
        }
        return best;
    }

    private int turnForBye(List<Meeting> round) {
        return round.stream()
                .filter(meeting -> meeting.other() == 0)
                .mapToInt(bye -> byeOrder.indexOf(bye.one()))
                .sum();
    }

    private int cost(List<Meeting> round) {
        return round.stream()
                .filter(meeting -> meeting.other() != 0)
                .mapToInt(meeting -> squaredGap(meeting.one(), meeting.other()))
                .sum();
    }

    /** In half points. */
    private int squaredGap(int one, int other) {
        int gap = (int) (2 * (results.points(one) - results.points(other)));
        return gap * gap;
    }

    /** The cheapest perfect matching of players who are given best first. Each meeting has the better one first. */
    private List<Meeting> match(List<Integer> players) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, players.size()).forEach(graph::addVertex);
        for (int high = 0; high < players.size(); high++) {
            int higher = players.get(high);
            int level = (int) players.stream()
                    .filter(other -> squaredGap(higher, other) == 0)
                    .count();
            for (int low = high + 1; low < players.size(); low++) {
                if (!results.haveMet(higher, players.get(low))) {
                    int gap = squaredGap(higher, players.get(low));
                    // Between scores, the last of one plays the first of the next.
                    int bestDistance = gap == 0 ? level / 2 : 1;
                    graph.setEdgeWeight(
                            graph.addEdge(high, low), COST_OF_HALF_A_POINT * gap + Math.abs(low - high - bestDistance));
                }
            }
        }
        if (!new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
            return List.of();
        }
        return new KolmogorovWeightedPerfectMatching<>(graph, ObjectiveSense.MINIMIZE)
                .getMatching().getEdges().stream()
                        .map(edge -> new Meeting(
                                players.get(graph.getEdgeSource(edge)), players.get(graph.getEdgeTarget(edge))))
                        .toList();
    }

    /** Numbers the boards from the top, with the bye last, and settles who is Order first. */
    private List<Pairing> seat(int round, List<Meeting> meetings) {
        List<Pairing> pairings = new ArrayList<>();
        for (Meeting meeting : meetings.stream()
                .sorted(Comparator.comparingInt(each -> each.other() == 0 ? ranked.size() : ranked.indexOf(each.one())))
                .toList()) {
            int board = pairings.size() + 1;
            int lead = imbalance(meeting.one()) - imbalance(meeting.other());
            boolean higherFirst = lead == 0 ? board % 2 == 1 : lead < 0;
            pairings.add(
                    higherFirst
                            ? Pairing.of(round, board, meeting.one(), meeting.other())
                            : Pairing.of(round, board, meeting.other(), meeting.one()));
        }
        return pairings;
    }

    /** Above 0 if they are due to be Chaos first: by how often they were Order first, and then by their last match. */
    private int imbalance(int seed) {
        int[] sides = results.of(seed).stream()
                .filter(pairing -> pairing.second() != 0)
                .mapToInt(pairing -> pairing.first() == seed ? 1 : -1)
                .toArray();
        return sides.length == 0 ? 0 : 4 * IntStream.of(sides).sum() + sides[sides.length - 1];
    }
}
