package orderandchaos.discord.board;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts names to what a board has room for. */
public final class ShortNames {
    /** The width of twelve small letters. */
    private static final int ROOM = 24;

    private static final int WIDEST = 4;
    private static final int FIRST_WIDE_SCRIPT = 0x1100;
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private ShortNames() {}

    public static String of(String name) {
        if (name.length() * WIDEST <= ROOM) {
            return name;
        }
        Matcher letter = GRAPHEME.matcher(name);
        int used = 0;
        int fitsWithEllipsis = 0;
        while (letter.find()) {
            used += width(name.codePointAt(letter.start()));
            if (used > ROOM) {
                return name.substring(0, fitsWithEllipsis).stripTrailing() + "…";
            }
            if (used <= ROOM - WIDEST) {
                fitsWithEllipsis = letter.end();
            }
        }
        return name;
    }

    private static int width(int letter) {
        if (letter >= FIRST_WIDE_SCRIPT) {
            // An emoji is two chars, and wider than any letter.
            return Character.isBmpCodePoint(letter) ? WIDEST : WIDEST + 1;
        }
        return Character.isUpperCase(letter) || "mw@%&".indexOf(letter) >= 0 ? 3 : 2;
    }
}
