package orderandchaos.picture;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.picture.RatingChart.Point;
import orderandchaos.rules.Side;

/** Draws a rating chart. Order's points are discs and Chaos's triangles, so the lines differ in more than colour. The legend is left to the message, which has words. */
final class Plot {
    static final int WIDTH = 720;
    static final int HEIGHT = 320;
    private static final double LEFT = 104;
    private static final double RIGHT = WIDTH - 28;
    private static final double TOP = 28;
    private static final double BOTTOM = HEIGHT - 58;
    private static final double INSET = 26;
    private static final double TEXT_HEIGHT = 18;

    /** Rating points kept clear above and below, so that a small wobble does not fill the chart. */
    private static final double HEADROOM = 15;

    /** Up to this many games, each has a marker. */
    private static final int ALL_MARKED = 40;

    private static final double MARKER_GAP = 100;

    private final Canvas canvas;
    private final List<Point> games;
    private final Axis across;
    private final Axis up;

    Plot(Canvas canvas, List<Point> games) {
        this.canvas = canvas;
        this.games = games;
        DoubleSummaryStatistics ratings =
                games.stream().mapToDouble(Point::rating).summaryStatistics();
        across = Axis.exactly(1, games.size());
        up = Axis.covering(ratings.getMin() - HEADROOM, ratings.getMax() + HEADROOM);
    }

    void draw() {
        axes();

        for (Side side : Side.values()) {
            List<Integer> played = IntStream.rangeClosed(1, games.size())
                    .filter(game -> games.get(game - 1).side() == side)
                    .boxed()
                    .toList();
            if (!played.isEmpty()) {
                line(side, played);
                markers(side, played);
            }
        }
    }

    private void axes() {
        for (long tick : up.ticks()) {
            double y = Math.round(y((double) tick));
            canvas.stroke(new Line2D.Double(LEFT, y, RIGHT, y), 2, tick == up.low() ? Ink.SLATE : Ink.DUSK);
            canvas.writeUpTo(Long.toString(tick), LEFT - 16, y, TEXT_HEIGHT, Ink.GREY);
        }
        for (long tick : across.ticks()) {
            double x = Math.round(x((int) tick));
            canvas.stroke(new Line2D.Double(x, BOTTOM, x, BOTTOM + 8), 2, Ink.SLATE);
            canvas.write(Long.toString(tick), x, BOTTOM + 32, TEXT_HEIGHT, Ink.GREY);
        }
        canvas.writeUpTo("#", LEFT - 24, BOTTOM + 32, TEXT_HEIGHT, Ink.GREY);
    }

    private void line(Side side, List<Integer> played) {
        Path2D line = new Path2D.Double();
        line.moveTo(x(played.get(0)), y(rating(played.get(0))));
        played.forEach(game -> line.lineTo(x(game), y(rating(game))));
        canvas.stroke(line, 4, Ink.of(side));
    }

    /** Marks the newest game and, going back, as many more as there is room for. */
    private void markers(Side side, List<Integer> played) {
        double gap = games.size() <= ALL_MARKED ? 0 : MARKER_GAP;
        double free = Double.MAX_VALUE;
        for (int i = played.size() - 1; i >= 0; i--) {
            int game = played.get(i);
            if (x(game) <= free) {
                marker(side, x(game), y(rating(game)));
                free = x(game) - gap;
            }
        }
    }

    private void marker(Side side, double x, double y) {
        Shape marker = side == Side.ORDER ? Shapes.circle(x, y, 7.5) : Shapes.triangle(x, y - 1, 9.5);
        canvas.stroke(marker, 4, Ink.NIGHT);
        canvas.fill(marker, Ink.of(side));
    }

    private double rating(int game) {
        return games.get(game - 1).rating();
    }

    private double x(int game) {
        return across.place(game, LEFT + INSET, RIGHT - INSET);
    }

    private double y(double rating) {
        return up.place(rating, BOTTOM, TOP);
    }
}
