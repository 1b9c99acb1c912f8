package orderandchaos.picture;

import java.util.List;
import orderandchaos.rules.Side;

/** A player's Order and Chaos ratings over their games: one point a game, oldest first, and at least one. */
public record RatingChart(List<Point> games) {
    /** The side that the player took in a game, and their rating for that side after it. */
    public record Point(Side side, double rating) {
        private static final double LIMIT = 100_000;

        public Point {
            if (Double.isNaN(rating) || Math.abs(rating) >= LIMIT) {
                throw new IllegalArgumentException("a chart has no room for the rating " + rating);
            }
        }
    }

    public RatingChart {
        if (games.isEmpty()) {
            throw new IllegalArgumentException("a rating chart needs at least one game");
        }
        games = List.copyOf(games);
    }

    public byte[] png() {
        Canvas canvas = new Canvas(Plot.WIDTH, Plot.HEIGHT);
        canvas.clear();
        new Plot(canvas, games).draw();
        return Png.encode(new Palette().reduce(canvas));
    }
}
