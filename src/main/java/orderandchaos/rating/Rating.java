package orderandchaos.rating;

import java.time.Duration;
import java.util.List;

/** A Glicko-2 rating: a strength, how far off that may be, and how much the strength tends to swing. */
public record Rating(double value, double deviation, double volatility) {
    public static final Rating NEW = new Rating(1500, 350, 0.06);

    /** Idle time worth one empty period. At the usual volatility, a year takes a deviation of 60 to 110. */
    private static final Duration IDLE_PERIOD = Duration.ofHours(112);

    public Rating {
        if (!Double.isFinite(value + deviation + volatility) || deviation <= 0 || volatility <= 0) {
            throw new IllegalArgumentException("a rating is finite, with a positive deviation and volatility, unlike "
                    + value + " / " + deviation + " / " + volatility);
        }
    }

    /** The mean of a player's two ratings, with the deviation of a mean of two independent estimates. */
    public static Rating overall(Rating order, Rating chaos) {
        return new Rating(
                (order.value + chaos.value) / 2,
                Math.sqrt(order.deviation * order.deviation + chaos.deviation * chaos.deviation) / 2,
                (order.volatility + chaos.volatility) / 2);
    }

    /** The rating after a period that holds these games, at least one. */
    Rating afterPeriod(List<RatedResult> results) {
        return Glicko2.update(this, results).capped();
    }

    /** The rating after a game that is a period of its own. Pass the opponent's rating from before the game. */
    public Rating afterGame(Rating opponent, boolean won) {
        return afterPeriod(List.of(new RatedResult(opponent, won, false)));
    }

    /** The same for a draw. */
    public Rating afterDraw(Rating opponent) {
        return afterPeriod(List.of(new RatedResult(opponent, false, true)));
    }

    /** The rating after a time without games. A negative time, from a clock that was set back, changes nothing. */
    public Rating afterIdle(Duration idle) {
        double periods = (double) idle.toSeconds() / IDLE_PERIOD.toSeconds();
        return periods > 0 ? Glicko2.rest(this, periods).capped() : this;
    }

    /** Nobody is less known than a newcomer. */
    private Rating capped() {
        return new Rating(value, Math.min(deviation, NEW.deviation), volatility);
    }
}
