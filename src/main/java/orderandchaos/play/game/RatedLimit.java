package orderandchaos.play.game;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.player.Player;

/** Only the first few games a day between one pair are rated, so that friends cannot farm each other. */
public record RatedLimit(GameTable games, PlaySettings settings, Clock clock) {
    private static final Duration WINDOW = Duration.ofDays(1);

    /** Whether a game between the two that started now could be rated. Runs inside the caller's transaction. */
    public boolean allows(Player one, Player other) {
        return games.countRatedBetween(one.id(), other.id(), clock.instant().minus(WINDOW))
                < settings.ratedGamesPerPairPerDay();
    }

    /** Whether such a game is meant to be rated, and could be if it started now. */
    public boolean allows(Setup setup) {
        List<Player> pair = setup.lineup().players();
        return setup.isMeantToBeRated() && allows(pair.get(0), pair.get(1));
    }
}
