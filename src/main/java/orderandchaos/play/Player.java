package orderandchaos.play;

/**
 * Someone the bot has stored. Games refer to {@code id}, an anonymous key that outlives "forget me"; the user id and
 * the name do not.
 */
public record Player(long id, long userId, String name, Preferences preferences) {
    public boolean isForgotten() {
        return userId == 0;
    }
}
