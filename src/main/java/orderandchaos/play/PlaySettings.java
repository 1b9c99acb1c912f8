package orderandchaos.play;

import java.time.Clock;
import java.time.Duration;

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

    /** A limit for clicks that start or end a game, which are allowed as often as commands. */
    public Throttle throttle(Refusal.Rate rate, Clock clock) {
        return new Throttle(rate, commandsPerMinute, Duration.ofMinutes(1), clock);
    }
}
