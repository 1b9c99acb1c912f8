package orderandchaos.play.ladder;

import java.util.Optional;
import orderandchaos.engine.Rung;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.rules.MatchOutcome;
import org.jspecify.annotations.Nullable;

/** What came of a match on the ladder. Each counts as an attempt. */
public enum AttemptResult {
    PASSED,
    /** It would have passed, but for a hint, an undo or a copied position. */
    HELPED,
    DRAWN,
    LOST,
    /** It lay idle until it was dropped. */
    LEFT,
    /** A manager stopped or voided it. */
    CANCELLED;

    /** The result, if this game has ended a match on the ladder. */
    public static Optional<AttemptResult> after(Game game) {
        if (game.isLive() || (game.hasSecondGame() && !game.over().voided())) {
            return Optional.empty();
        }
        return game.lineup()
                .rung()
                .map(rung -> of(
                        rung.number(),
                        game.over().ending(),
                        game.over().voided(),
                        game.matchOutcome().orElse(null),
                        game.assisted()));
    }

    /** Judges a match by its last game. Help in game 1 has been carried over to it. */
    public static AttemptResult of(
            int rung, Ending ending, boolean voided, @Nullable MatchOutcome outcome, boolean assisted) {
        if (voided || ending == Ending.STOPPED) {
            return CANCELLED;
        }
        if (outcome == null) {
            return LEFT;
        }
        if (isEnough(outcome, rung)) {
            return assisted ? HELPED : PASSED;
        }
        return outcome == MatchOutcome.DRAW ? DRAWN : LOST;
    }

    /** Whether this outcome passes that rung if there was no help. In game 2 the player is Chaos. */
    public static boolean isEnough(MatchOutcome outcome, int rung) {
        return outcome == MatchOutcome.CHAOS_WINS || (outcome == MatchOutcome.DRAW && rung == Rung.COUNT);
    }
}
