package orderandchaos.play.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs a Swiss round: nobody meets twice or has two byes, like scores meet, and within a score the top half plays the
 * bottom half. That is the cheapest perfect matching of the players who have not met.
 */
final class Swiss {
    /** Outweighs all differences of rank in a round of 128. Blossom V works in doubles, so costs stay small integers. */
    private static final int COST_OF_HALF_A_POINT = 10_000;

    private record Contender(int seed, int halfPoints, List<Pairing> history) {
        boolean hasMet(int other) {
            return history.stream().anyMatch(pairing -> pairing.opponentOf(seed) == other);
        }

        /** Above 0 if they are due to be Chaos first: by how often they were Order first, and then by their last match. */
        int imbalance() {
            int[] sides = history.stream()
                    .filter(pairing -> pairing.second() != 0)
                    .mapToInt(pairing -> pairing.first() == seed ? 1 : -1)
                    .toArray();
            return sides.length == 0 ? 0 : 4 * IntStream.of(sides).sum() + sides[sides.length - 1];
        }
    }

    private Swiss() {}

    /** Pairs the players with these seeds. Empty if there is no legal round. */
    static List<Pairing> pair(int round, List<Integer> seeds, List<Pairing> earlier) {
        if (seeds.size() < 2) {
            return List.of();
        }
        Crosstable table = new Crosstable(earlier);
        List<Contender> ranked = seeds.stream()
                .map(seed -> new Contender(seed, (int) (2 * table.points(seed)), table.of(seed)))
                .sorted(Comparator.comparingInt(Contender::halfPoints)
                        .reversed()
                        .thenComparingInt(Contender::seed))
                .toList();
        if (ranked.size() % 2 == 0) {
            return match(round, ranked);
        }
        for (Contender resting : candidatesForBye(ranked)) {
            List<Pairing> others = match(
                    round,
                    ranked.stream()
                            .filter(other -> other.seed() != resting.seed())
                            .toList());
            if (!others.isEmpty()) {
                return Stream.concat(
                                others.stream(), Stream.of(Pairing.of(round, others.size() + 1, resting.seed(), 0)))
                        .toList();
            }
        }
        return List.of();
    }

    /** The lowest first. On equal points, whoever has missed rounds plays rather than rests again. */
    private static List<Contender> candidatesForBye(List<Contender> ranked) {
        return ranked.stream()
                .filter(contender -> !contender.hasMet(0))
                .sorted(Comparator.comparingInt(Contender::halfPoints)
                        .thenComparingInt(contender -> -contender.history().size())
                        .thenComparingInt(contender -> -contender.seed()))
                .toList();
    }

    private static List<Pairing> match(int round, List<Contender> ranked) {
        Graph<Integer, DefaultWeightedEdge> graph = possibleMeetings(ranked);
        if (!new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
            return List.of();
        }
        List<DefaultWeightedEdge> chosen = new KolmogorovWeightedPerfectMatching<>(graph, ObjectiveSense.MINIMIZE)
                .getMatching().getEdges().stream()
                        .sorted(Comparator.comparing(graph::getEdgeSource))
                        .toList();
        List<Pairing> pairings = new ArrayList<>();
        for (DefaultWeightedEdge edge : chosen) {
            Contender higher = ranked.get(graph.getEdgeSource(edge));
            Contender lower = ranked.get(graph.getEdgeTarget(edge));
            int board = pairings.size() + 1;
            boolean higherFirst =
                    higher.imbalance() == lower.imbalance() ? board % 2 == 1 : higher.imbalance() < lower.imbalance();
            pairings.add(
                    higherFirst
                            ? Pairing.of(round, board, higher.seed(), lower.seed())
                            : Pairing.of(round, board, lower.seed(), higher.seed()));
        }
        return pairings;
    }

    /** The vertices are ranks, and each edge runs from the higher to the lower. */
    private static Graph<Integer, DefaultWeightedEdge> possibleMeetings(List<Contender> ranked) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, ranked.size()).forEach(graph::addVertex);
        for (int high = 0; high < ranked.size(); high++) {
            Contender higher = ranked.get(high);
            int level = (int) ranked.stream()
                    .filter(other -> other.halfPoints() == higher.halfPoints())
                    .count();
            for (int low = high + 1; low < ranked.size(); low++) {
                Contender lower = ranked.get(low);
                if (!higher.hasMet(lower.seed())) {
                    int gap = higher.halfPoints() - lower.halfPoints();
                    // Between scores, the last of one plays the first of the next.
                    int bestDistance = gap == 0 ? level / 2 : 1;
                    graph.setEdgeWeight(
                            graph.addEdge(high, low),
                            COST_OF_HALF_A_POINT * gap * gap + Math.abs(low - high - bestDistance));
                }
            }
        }
        return graph;
    }
}
