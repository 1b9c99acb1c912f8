package orderandchaos.engine.distance;

/** A number of nodes that several questions to one {@link DistanceSolver} share. */
public final class SharedBudget {
    private final DistanceSolver distances;
    private final long start;
    private final long nodes;

    public SharedBudget(DistanceSolver distances, long nodes) {
        this.distances = distances;
        this.start = distances.nodes();
        this.nodes = nodes;
    }

    public long left() {
        return Math.max(0, nodes - (distances.nodes() - start));
    }
}
