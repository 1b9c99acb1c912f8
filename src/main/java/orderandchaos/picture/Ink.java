package orderandchaos.picture;

import java.awt.Color;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** Every colour in use. Orange against blue survives the common kinds of colour blindness. */
enum Ink {
    NIGHT(0x1B1E2B),
    DUSK(0x2C3145),
    SLATE(0x454C66),
    GREY(0x858CA0),
    WHITE(0xF7F8FC),
    ORANGE(0xFF9466),
    DEEP_ORANGE(0xCC3D0A),
    BLUE(0x66D4FF),
    DEEP_BLUE(0x0868B8),
    GOLD(0xFFC933),
    VIOLET(0xA682FF),
    GREEN(0x5CE69A),
    PINK(0xFF6BB0),
    INDIGO(0x5865F2);

    private final int rgb;

    Ink(int rgb) {
        this.rgb = rgb;
    }

    /** A symbol's colour on a dark ground. */
    static Ink bright(Symbol symbol) {
        return symbol == Symbol.X ? ORANGE : BLUE;
    }

    /** A symbol's colour on a light ground. */
    static Ink deep(Symbol symbol) {
        return symbol == Symbol.X ? DEEP_ORANGE : DEEP_BLUE;
    }

    /** A side's colour, which is never a symbol's. */
    static Ink of(Side side) {
        return side == Side.ORDER ? GOLD : VIOLET;
    }

    Color color() {
        return new Color(rgb);
    }
}
