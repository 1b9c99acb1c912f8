package orderandchaos.play.player;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Someone as Discord presents them.
 *
 * @param nickname their name in the server at hand, if they have one
 * @param language that of their Discord; known only for the one who acts
 */
public record Person(
        long userId,
        String name,
        @Nullable String nickname,
        @Nullable Locale language) {

    public String shownName() {
        return requireNonNullElse(nickname, name);
    }
}
