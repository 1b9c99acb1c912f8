package orderandchaos.picture;

import java.awt.Shape;
import java.awt.geom.Line2D;
import orderandchaos.rules.Symbol;

/** A place on a canvas, and the ways that a cell can look there. Tiles and board pictures share them. */
record Square(Canvas canvas, double x, double y, double reach) {
    void empty() {
        ground(1, Ink.SLATE);
    }

    void marked() {
        ground(1, Ink.INDIGO);
        canvas.stroke(Shapes.corners(x, y, reach * 0.62), reach * 0.22, Ink.WHITE);
        canvas.fill(Shapes.circle(x, y, reach * 0.2), Ink.WHITE);
    }

    void starred() {
        ground(1, Ink.NIGHT);
        canvas.fill(Shapes.star(x, y + reach * 0.08, reach * 0.98), Ink.GOLD);
    }

    void stone(Symbol symbol) {
        empty();
        symbol(symbol, 0.57, Ink.bright(symbol));
    }

    /** Light in a dark frame, which also keeps its edge on a white page. */
    void last(Symbol symbol) {
        ground(1, Ink.deep(symbol));
        ground(0.85, Ink.WHITE);
        symbol(symbol, 0.5, Ink.deep(symbol));
    }

    void winning(Symbol symbol) {
        ground(1, Ink.GOLD);
        symbol(symbol, 0.6, Ink.NIGHT);
    }

    void lastAndWinning(Symbol symbol) {
        ground(1, Ink.GOLD);
        ground(0.85, Ink.WHITE);
        symbol(symbol, 0.5, Ink.NIGHT);
    }

    /** A move that was not made: hollow, and ticked. */
    void better(Symbol symbol) {
        ground(1, Ink.GREEN);
        ground(0.86, Ink.NIGHT);
        symbol(symbol, 0.48, Ink.GREEN);
        double tickX = x + reach * 0.78;
        double tickY = y - reach * 0.78;
        canvas.fill(Shapes.circle(tickX, tickY, reach * 0.4), Ink.NIGHT);
        canvas.fill(Shapes.circle(tickX, tickY, reach * 0.34), Ink.GREEN);
        canvas.stroke(Shapes.tick(tickX, tickY, reach * 0.17), reach * 0.1, Ink.NIGHT);
    }

    /** A warning sign. */
    void threat() {
        Shape sign = Shapes.triangle(x, y, reach * 0.52);
        canvas.stroke(sign, reach * 0.32, Ink.NIGHT);
        canvas.stroke(sign, reach * 0.2, Ink.PINK);
        canvas.fill(sign, Ink.PINK);
        canvas.stroke(new Line2D.Double(x, y - reach * 0.2, x, y + reach * 0.08), reach * 0.14, Ink.NIGHT);
        canvas.fill(Shapes.circle(x, y + reach * 0.3, reach * 0.08), Ink.NIGHT);
    }

    /** A small square on the corner, for a mark on a cell that is in use. */
    Square topRight() {
        return new Square(canvas, x + reach * 0.7, y - reach * 0.7, reach * 0.56);
    }

    Square topLeft() {
        return new Square(canvas, x - reach * 0.8, y - reach * 0.8, reach * 0.64);
    }

    private void ground(double scale, Ink ink) {
        canvas.fill(Shapes.square(x, y, reach * scale), ink);
    }

    private void symbol(Symbol symbol, double scale, Ink ink) {
        canvas.stroke(Shapes.symbol(symbol, x, y, reach * scale), reach * scale * 0.54, ink);
    }
}
