package orderandchaos.rules;

import java.util.Optional;

/** The result of a match, by the sides that its players have in game 2. */
public enum MatchOutcome {
    ORDER_WINS,
    CHAOS_WINS,
    DRAW;

    public Optional<Side> winner() {
        return this == DRAW ? Optional.empty() : Optional.of(this == ORDER_WINS ? Side.ORDER : Side.CHAOS);
    }
}
