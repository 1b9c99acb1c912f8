package orderandchaos.picture;

import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import orderandchaos.rules.Side;

/**
 * Draws a timeline: a bar above the axis for Order, one below it for Chaos, and a dot on it where nobody knows. Order's
 * bar grows as his five comes nearer, and carries the distance. Where that has only bounds, the bar is as high as is
 * proven, and a grey one behind it as high as it may be.
 */
record Strip(Canvas canvas, int top, Timeline timeline) {
    static final int HEIGHT = 204;

    private static final double LEFT = 78;
    private static final double EMBLEM_X = 40;
    private static final double EMBLEM_REACH = 20;
    private static final double ABOVE_AXIS = 124;
    private static final double CHAOS_BAR = 28;
    private static final double LOWEST_BAR = 8;
    private static final double PER_MOVE = 10;

    /** From this distance on, all bars are equally low. */
    private static final int FARTHEST = 9;

    private static final double WIDEST_SLOT = 40;
    private static final double TEXT_HEIGHT = 16;

    void draw() {
        canvas.stroke(new Line2D.Double(LEFT, axis(), Cells.END, axis()), 2, Ink.SLATE);
        Emblem.draw(canvas, Side.ORDER, EMBLEM_X, axis() - 22, EMBLEM_REACH);
        Emblem.draw(canvas, Side.CHAOS, EMBLEM_X, axis() + 20, EMBLEM_REACH);
        for (int move = 1; move <= timeline.winners().size(); move++) {
            mark(
                    centre(move),
                    timeline.winners().get(move - 1),
                    timeline.distances().get(move - 1));
        }
        if (timeline.current() > 0) {
            pointer();
        }
    }

    private void mark(double x, Optional<Side> winner, Timeline.Bounds distance) {
        if (winner.isEmpty()) {
            canvas.fill(Shapes.circle(x, axis(), 4.5), Ink.GREY);
        } else if (winner.get() == Side.CHAOS) {
            bar(x, axis() + 3, CHAOS_BAR, Ink.of(Side.CHAOS));
        } else {
            ordersBar(x, distance);
        }
    }

    private void ordersBar(double x, Timeline.Bounds distance) {
        double possible = height(distance.atLeast());
        double proven = height(distance.atMost());
        if (possible > proven) {
            bar(x, axis() - 3 - possible, possible, Ink.DUSK);
        }
        bar(x, axis() - 3 - proven, proven, Ink.of(Side.ORDER));
        if (distance.atLeast() == distance.atMost()) {
            String moves = Integer.toString(distance.atMost());
            double size = Math.min(TEXT_HEIGHT, slot() / moves.length() * 0.85);
            canvas.write(moves, x, axis() - 8 - proven - size / 2, size, Ink.of(Side.ORDER));
        }
    }

    private void bar(double x, double y, double height, Ink ink) {
        double width = slot() - 4;
        canvas.fill(new RoundRectangle2D.Double(x - width / 2, y, width, height, 6, 6), ink);
    }

    private void pointer() {
        double x = centre(timeline.current());
        double bottom = axis() + CHAOS_BAR + 8;
        double y = axis() - ABOVE_AXIS - 4;
        canvas.stroke(new RoundRectangle2D.Double(x - slot() / 2, y, slot(), bottom - y, 9, 9), 2.5, Ink.WHITE);
        canvas.write(Integer.toString(timeline.current()), x, bottom + 19, TEXT_HEIGHT, Ink.WHITE);
    }

    private static double height(int distance) {
        return LOWEST_BAR + PER_MOVE * Math.max(0, FARTHEST - distance);
    }

    private double axis() {
        return top + ABOVE_AXIS + 6;
    }

    private double slot() {
        return Math.min(WIDEST_SLOT, (Cells.END - LEFT) / timeline.winners().size());
    }

    private double centre(int move) {
        return LEFT + (move - 0.5) * slot();
    }
}
