package orderandchaos.play.match;

import orderandchaos.play.game.Game;
import org.jspecify.annotations.Nullable;

/**
 * A match that is over.
 *
 * @param second null if game 1 ended without a winner
 */
public record FinishedMatch(Game first, @Nullable Game second) {
    /** A match goes by the id of its game 1. */
    public long id() {
        return first.id();
    }

    /** Whether it has no result: it was aborted, dropped for want of moves, stopped, or voided. */
    public boolean isCancelled() {
        return last().matchOutcome().isEmpty() || last().over().voided();
    }

    private Game last() {
        return second == null ? first : second;
    }
}
