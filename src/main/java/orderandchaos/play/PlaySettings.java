package orderandchaos.play;

/** The limits on what one player can ask of the bot, and the number of searches that run at once. */
public record PlaySettings(
        int gamesPerPlayer,
        int challengesPerPlayer,
        int commandsPerMinute,
        int ratedGamesPerPairPerDay,
        int engineThreads) {
    public static final PlaySettings DEFAULT = new PlaySettings(25, 5, 60, 3, 2);

    public PlaySettings {
        requirePositive("gamesPerPlayer", gamesPerPlayer);
        requirePositive("challengesPerPlayer", challengesPerPlayer);
        requirePositive("commandsPerMinute", commandsPerMinute);
        requirePositive("ratedGamesPerPairPerDay", ratedGamesPerPairPerDay);
        requirePositive("engineThreads", engineThreads);
    }

    private static void requirePositive(String name, int value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + " must be at least 1, not " + value);
        }
    }
}
