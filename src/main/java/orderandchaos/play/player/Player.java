package orderandchaos.play.player;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Someone the bot has stored. Games refer to {@code id}, an anonymous key that outlives "forget me"; the user id and
 * the name do not.
 *
 * @param language the one that they have chosen, else that of their Discord; null until they have used the bot
 */
public record Player(
        long id,
        long userId,
        String name,
        Preferences preferences,
        @Nullable Locale language) {

    public boolean isForgotten() {
        return userId == 0;
    }
}
