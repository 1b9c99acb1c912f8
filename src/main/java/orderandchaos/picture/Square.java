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

    /** A move that was not made is hollow. */
    void unplayed(Symbol symbol, Ink ink) {
        ground(1, ink);
        ground(0.86, Ink.NIGHT);
        symbol(symbol, 0.48, ink);
    }

    void tick() {
        Square corner = topRight();
        corner.disc(Ink.GREEN);
        canvas.stroke(Shapes.tick(corner.x, corner.y, reach * 0.19), reach * 0.11, Ink.NIGHT);
    }

    void number(int number, Ink ink) {
        Square corner = topRight();
        corner.disc(ink);
        canvas.write(Integer.toString(number), corner.x, corner.y, reach * 0.48, Ink.NIGHT);
    }

    /** A round badge, smaller than a stone. */
    void mistake(Symbol symbol) {
        disc(Ink.DEEP_ORANGE);
        symbol(symbol, 0.27, Ink.WHITE);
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
    Square topLeft() {
        return new Square(canvas, x - reach * 0.7, y - reach * 0.7, reach * 0.7);
    }

    private Square topRight() {
        return new Square(canvas, x + reach * 0.72, y - reach * 0.72, reach * 0.68);
    }

    private void disc(Ink ink) {
        canvas.fill(Shapes.circle(x, y, reach * 0.72), Ink.NIGHT);
        canvas.fill(Shapes.circle(x, y, reach * 0.62), ink);
    }

    private void ground(double scale, Ink ink) {
        canvas.fill(Shapes.square(x, y, reach * scale), ink);
    }

    private void symbol(Symbol symbol, double scale, Ink ink) {
        canvas.stroke(Shapes.symbol(symbol, x, y, reach * scale), reach * scale * 0.54, ink);
    }
}
