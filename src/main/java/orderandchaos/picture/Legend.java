package orderandchaos.picture;

/** Draws the row under a board that names its marks. Each has a place of its own, and shows only when in use. */
record Legend(Canvas canvas, int top) {
    static final int HEIGHT = 50;
    private static final double REACH = 17;

    void draw(BoardPicture picture) {
        picture.played().ifPresent(cell -> Cells.cell(cell, picture, entry(0, "PLAYED", REACH)));
        picture.better().ifPresent(move -> entry(1, "BETTER", REACH).better(move.symbol()));
        if (picture.hasThreats()) {
            entry(2, "THREAT", REACH * 1.6).threat();
        }
    }

    /** Writes a name, and gives the square for its sample. */
    private Square entry(int place, String name, double reach) {
        double x = Cells.START + REACH + place * (Cells.centre(2) - Cells.centre(0));
        double y = top + 13;
        canvas.writeFrom(name, x + REACH + 14, y, 18, Ink.WHITE);
        return new Square(canvas, x, y, reach);
    }
}
