package orderandchaos.picture;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import orderandchaos.rules.Symbol;

/** Outlines, each given by its centre and by how far it reaches from there. */
final class Shapes {
    private Shapes() {}

    static Shape circle(double x, double y, double reach) {
        return new Ellipse2D.Double(x - reach, y - reach, 2 * reach, 2 * reach);
    }

    static Shape square(double x, double y, double reach) {
        return new RoundRectangle2D.Double(x - reach, y - reach, 2 * reach, 2 * reach, reach * 0.7, reach * 0.7);
    }

    /** A triangle that points up. */
    static Shape triangle(double x, double y, double reach) {
        Path2D triangle = new Path2D.Double();
        triangle.moveTo(x, y - reach * 0.9);
        triangle.lineTo(x + reach, y + reach * 0.8);
        triangle.lineTo(x - reach, y + reach * 0.8);
        triangle.closePath();
        return triangle;
    }

    static Shape star(double x, double y, double reach) {
        Path2D star = new Path2D.Double();
        star.moveTo(x, y - reach);
        for (int corner = 1; corner < 10; corner++) {
            double out = corner % 2 == 0 ? reach : reach / 2;
            star.lineTo(x + out * Math.sin(corner * Math.PI / 5), y - out * Math.cos(corner * Math.PI / 5));
        }
        star.closePath();
        return star;
    }

    static Shape tick(double x, double y, double reach) {
        Path2D tick = new Path2D.Double();
        tick.moveTo(x - reach, y + reach * 0.1);
        tick.lineTo(x - reach * 0.3, y + reach * 0.75);
        tick.lineTo(x + reach, y - reach * 0.65);
        return tick;
    }

    /** All that lies within reach of a path. */
    static Shape around(Shape path, double reach) {
        return new Area(new BasicStroke((float) (2 * reach), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(path));
    }

    static Shape symbol(Symbol symbol, double x, double y, double reach) {
        if (symbol == Symbol.O) {
            return circle(x, y, reach);
        }
        // A cross as wide as the circle would look larger than it.
        double arm = reach * 0.88;
        Path2D cross = new Path2D.Double();
        cross.moveTo(x - arm, y - arm);
        cross.lineTo(x + arm, y + arm);
        cross.moveTo(x + arm, y - arm);
        cross.lineTo(x - arm, y + arm);
        return cross;
    }

    /** The four corners of a square, as in a viewfinder. */
    static Shape corners(double x, double y, double reach) {
        Path2D corners = new Path2D.Double();
        for (double across : new double[] {-reach, reach}) {
            for (double down : new double[] {-reach, reach}) {
                corners.moveTo(x + across, y + down / 2);
                corners.lineTo(x + across, y + down);
                corners.lineTo(x + across / 2, y + down);
            }
        }
        return corners;
    }
}
