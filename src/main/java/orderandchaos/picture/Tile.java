package orderandchaos.picture;

import orderandchaos.rules.Symbol;

/**
 * The emoji of which a board message is made. They show at about 22 pixels on a light or a dark theme, so each cell
 * brings its own ground, and no two differ by hue alone.
 */
public enum Tile {
    EMPTY("e"),
    /** The empty cell that a player has tapped. */
    MARKED("marked"),
    X("x"),
    O("o"),
    X_LAST("x_last"),
    O_LAST("o_last"),
    X_WIN("x_win"),
    O_WIN("o_win"),
    /** An empty cell in a column that the buttons do not cover. */
    UNCOVERED("u"),
    /** Where the column letters meet the row numbers. */
    CORNER("top"),
    COLUMN_A("ca"),
    COLUMN_B("cb"),
    COLUMN_C("cc"),
    COLUMN_D("cd"),
    COLUMN_E("ce"),
    COLUMN_F("cf"),
    /** The letter of a column that the buttons cover. */
    LIT_A("la"),
    LIT_B("lb"),
    LIT_C("lc"),
    LIT_D("ld"),
    LIT_E("le"),
    LIT_F("lf"),
    ROW_1("r1"),
    ROW_2("r2"),
    ROW_3("r3"),
    ROW_4("r4"),
    ROW_5("r5"),
    ROW_6("r6"),
    /** The bare symbol, for a button or a menu. */
    X_BUTTON("x_key"),
    O_BUTTON("o_key"),
    /** An empty cell where an analysis has found a best move. */
    STAR("star");

    /** An emoji's picture cannot be replaced, so new artwork needs a new version. */
    private static final int VERSION = 2;

    private static final int SIZE = 128;
    private static final double MIDDLE = SIZE / 2.0;
    private static final double REACH = 61;

    private final String shortName;

    Tile(String shortName) {
        this.shortName = shortName;
    }

    /** Short, since every board is sent with 49 of them. */
    public String emojiName() {
        return shortName + "_" + VERSION;
    }

    /** Draws the tile, 128 pixels square. */
    public byte[] png() {
        Canvas canvas = new Canvas(SIZE, SIZE);
        Square square = new Square(canvas, MIDDLE, MIDDLE, REACH);
        switch (this) {
            case EMPTY -> square.empty();
            case UNCOVERED -> new Square(canvas, MIDDLE, MIDDLE, REACH / 2).empty();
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
            case LIT_A, LIT_B, LIT_C, LIT_D, LIT_E, LIT_F -> {
                canvas.fill(Shapes.square(MIDDLE, MIDDLE, REACH), Ink.INDIGO);
                canvas.write(coordinate(), MIDDLE, MIDDLE, 64, Ink.WHITE);
            }
            default -> canvas.write(coordinate(), MIDDLE, MIDDLE, 72, Ink.GREY);
        }
        return Png.encode(canvas.image());
    }

    /** The letter of a column's tile, or the number of a row's. */
    public String coordinate() {
        return name().substring(name().length() - 1);
    }

    /** The dark rim sets the symbol off from a button of any colour. */
    private static void bare(Canvas canvas, Symbol symbol) {
        canvas.stroke(Shapes.symbol(symbol, MIDDLE, MIDDLE, 44), 36, Ink.NIGHT);
        canvas.stroke(Shapes.symbol(symbol, MIDDLE, MIDDLE, 44), 23, Ink.bright(symbol));
    }
}
