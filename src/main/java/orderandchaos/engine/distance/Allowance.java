package orderandchaos.engine.distance;

/** A number of nodes that several questions to one gauge share. */
public final class Allowance {
    private final Gauge gauge;
    private final long start;
    private final long nodes;

    public Allowance(Gauge gauge, long nodes) {
        this.gauge = gauge;
        this.start = gauge.nodes();
        this.nodes = nodes;
    }

    public long left() {
        return Math.max(0, nodes - (gauge.nodes() - start));
    }
}
