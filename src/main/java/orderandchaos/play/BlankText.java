package orderandchaos.play;

import java.util.regex.Pattern;

/** Tells text that shows as nothing. {@link String#isBlank} knows only ordinary spaces. */
public final class BlankText {
    /** Spaces, controls, formatting and combining marks, and the Hangul fillers and the empty Braille cell. */
    private static final Pattern BLANK =
            Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}\\p{M}\\u115F\\u1160\\u3164\\uFFA0\\u2800]*");

    private BlankText() {}

    public static boolean isBlank(String text) {
        return BLANK.matcher(text).matches();
    }
}
