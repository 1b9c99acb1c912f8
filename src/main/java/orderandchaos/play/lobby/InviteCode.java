package orderandchaos.play.lobby;

import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** Eight characters from 30 that are not mistaken for each other: about 39 bits, and easy to read out. */
public record InviteCode(String characters) {
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int LENGTH = 8;
    private static final Pattern FORM = Pattern.compile("[" + ALPHABET + "]{" + LENGTH + "}");
    private static final Pattern FILLER = Pattern.compile("[\\s\\h\\p{Pd}`]");

    static InviteCode draw(RandomGenerator random) {
        StringBuilder characters = new StringBuilder();
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> characters.append(ALPHABET.charAt(index)));
        return new InviteCode(characters.toString());
    }

    /** Case, spaces, dashes and pasted backticks do not matter. */
    public static Optional<InviteCode> parse(String typed) {
        String characters = FILLER.matcher(typed).replaceAll("").toUpperCase(Locale.ROOT);
        return FORM.matcher(characters).matches() ? Optional.of(new InviteCode(characters)) : Optional.empty();
    }

    @Override
    public String toString() {
        return characters.substring(0, LENGTH / 2) + "-" + characters.substring(LENGTH / 2);
    }
}
