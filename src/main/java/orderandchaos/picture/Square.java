package orderandchaos.picture;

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

    private void ground(double scale, Ink ink) {
        canvas.fill(Shapes.square(x, y, reach * scale), ink);
    }

    private void symbol(Symbol symbol, double scale, Ink ink) {
        canvas.stroke(Shapes.symbol(symbol, x, y, reach * scale), reach * scale * 0.54, ink);
    }
}
