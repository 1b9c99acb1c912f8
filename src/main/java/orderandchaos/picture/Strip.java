package orderandchaos.picture;

import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import orderandchaos.rules.Side;

/** Draws a timeline: a bar above the axis for Order, one below it for Chaos, and a dot on it where nobody knows. */
record Strip(Canvas canvas, int top, Timeline timeline) {
    static final int HEIGHT = 152;
    private static final double LABELS = 24;
    private static final double LEFT = 138;
    private static final double BAR = 38;
    private static final double WIDEST_SLOT = 36;
    private static final double TEXT_HEIGHT = 16;

    void draw() {
        canvas.stroke(new Line2D.Double(LEFT, axis(), Cells.END, axis()), 2, Ink.SLATE);
        canvas.writeFrom(Side.ORDER.name(), LABELS, axis() - 29, TEXT_HEIGHT, Ink.of(Side.ORDER));
        canvas.writeFrom(Side.CHAOS.name(), LABELS, axis() + 29, TEXT_HEIGHT, Ink.of(Side.CHAOS));
        if (timeline.winners().contains(Optional.<Side>empty())) {
            canvas.writeFrom("UNKNOWN", LABELS, axis(), TEXT_HEIGHT, Ink.GREY);
        }
        for (int move = 1; move <= timeline.winners().size(); move++) {
            mark(centre(move), timeline.winners().get(move - 1));
        }
        if (timeline.current() > 0) {
            pointer();
        }
    }

    private void mark(double x, Optional<Side> winner) {
        double width = slot() - 4;
        winner.ifPresentOrElse(
                side -> canvas.fill(
                        new RoundRectangle2D.Double(x - width / 2, barTop(side), width, BAR, 6, 6), Ink.of(side)),
                () -> canvas.fill(Shapes.circle(x, axis(), 4.5), Ink.GREY));
    }

    private void pointer() {
        double x = centre(timeline.current());
        double reach = BAR + 8;
        canvas.stroke(
                new RoundRectangle2D.Double(x - slot() / 2, axis() - reach, slot(), 2 * reach, 9, 9), 3, Ink.WHITE);
        canvas.fill(Shapes.triangle(x, axis() + reach + 11, 7), Ink.WHITE);
        String label = "MOVE " + timeline.current();
        double furthest = Cells.END - Glyphs.width(label, TEXT_HEIGHT) / 2;
        canvas.write(label, Math.min(x, furthest), axis() + reach + 33, TEXT_HEIGHT, Ink.WHITE);
    }

    private double axis() {
        return top + BAR + 14;
    }

    private double barTop(Side side) {
        return side == Side.ORDER ? axis() - 3 - BAR : axis() + 3;
    }

    private double slot() {
        return Math.min(WIDEST_SLOT, (Cells.END - LEFT) / timeline.winners().size());
    }

    private double centre(int move) {
        return LEFT + (move - 0.5) * slot();
    }
}
