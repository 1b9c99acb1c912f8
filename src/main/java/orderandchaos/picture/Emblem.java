package orderandchaos.picture;

import orderandchaos.rules.Side;

/** Draws a side without a word: dots in a line for Order, and scattered ones for Chaos, each in its side's colour. */
final class Emblem {
    private static final double[][] IN_LINE = {{-1, 0}, {-0.5, 0}, {0, 0}, {0.5, 0}, {1, 0}};
    private static final double[][] SCATTERED = {{-0.95, 0.25}, {-0.5, -0.45}, {-0.05, 0.45}, {0.4, -0.25}, {0.95, 0.3}
    };

    private Emblem() {}

    static void draw(Canvas canvas, Side side, double x, double y, double reach) {
        for (double[] dot : side == Side.ORDER ? IN_LINE : SCATTERED) {
            canvas.fill(Shapes.circle(x + dot[0] * reach, y + dot[1] * reach, reach * 0.21), Ink.of(side));
        }
    }
}
