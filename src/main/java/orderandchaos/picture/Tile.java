package orderandchaos.picture;

import orderandchaos.rules.Symbol;

/**
 * The emoji of which a board message is made. They show at about 22 pixels on a light or a dark theme, so each cell
 * brings its own ground, and no two differ by hue alone.
 */
public enum Tile {
    EMPTY,
    /** The empty cell that a player has tapped. */
    MARKED,
    X,
    O,
    X_LAST,
    O_LAST,
    X_WIN,
    O_WIN,
    /** Where the column letters meet the row numbers. */
    CORNER,
    COLUMN_A,
    COLUMN_B,
    COLUMN_C,
    COLUMN_D,
    COLUMN_E,
    COLUMN_F,
    ROW_1,
    ROW_2,
    ROW_3,
    ROW_4,
    ROW_5,
    ROW_6,
    /** The bare symbol, for a button or a menu. */
    X_BUTTON,
    O_BUTTON,
    /** An empty cell where an analysis has found a best move. */
    STAR;

    private static final int SIZE = 128;
    private static final double MIDDLE = SIZE / 2.0;
    private static final double REACH = 61;

    /** Draws the tile, 128 pixels square. */
    public byte[] png() {
        Canvas canvas = new Canvas(SIZE, SIZE);
        Square square = new Square(canvas, MIDDLE, MIDDLE, REACH);
        switch (this) {
            case EMPTY -> square.empty();
            case MARKED -> square.marked();
            case STAR -> square.starred();
            case X -> square.stone(Symbol.X);
            case O -> square.stone(Symbol.O);
            case X_LAST -> square.last(Symbol.X);
            case O_LAST -> square.last(Symbol.O);
            case X_WIN -> square.winning(Symbol.X);
            case O_WIN -> square.winning(Symbol.O);
            case X_BUTTON -> bare(canvas, Symbol.X);
            case O_BUTTON -> bare(canvas, Symbol.O);
            case CORNER -> canvas.fill(Shapes.circle(MIDDLE, MIDDLE, 7), Ink.GREY);
            default -> canvas.write(name().substring(name().length() - 1), MIDDLE, MIDDLE, 72, Ink.GREY);
        }
        return Png.encode(canvas.image());
    }

    /** The dark rim sets the symbol off from a button of any colour. */
    private static void bare(Canvas canvas, Symbol symbol) {
        canvas.stroke(Shapes.symbol(symbol, MIDDLE, MIDDLE, 44), 36, Ink.NIGHT);
        canvas.stroke(Shapes.symbol(symbol, MIDDLE, MIDDLE, 44), 23, Ink.bright(symbol));
    }
}
