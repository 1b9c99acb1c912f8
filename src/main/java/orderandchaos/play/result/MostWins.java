package orderandchaos.play.result;

import java.time.Duration;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;

/**
 * Keeps the games that friends could farm off the boards of wins: short ones, and those over the pair's daily cap. The decision is stored with the game, so that neither a void, a rebuild nor a new cap changes it.
 */
public record MostWins(ResultTable results, int dailyCap) {
    private static final int FEWEST_STONES = 9;
    private static final Duration WINDOW = Duration.ofDays(1);

    /** Takes a game that has just ended with a winner. */
    public void judge(Game game) {
        if (!game.kind().isBetweenPeople()) {
            return;
        }
        GameResult result = results.find(game.id()).orElseThrow();
        boolean playedOut = result.stones() >= FEWEST_STONES || result.ending() == Ending.FIVE;
        if (!result.underFirstRelease() && !(playedOut && isWithinCap(game))) {
            results.keepOffWins(game.id());
        }
    }

    private boolean isWithinCap(Game game) {
        return game.kind().isBinding()
                || results.countForWinsBeside(game.id(), game.over().at().minus(WINDOW)) < dailyCap;
    }
}
