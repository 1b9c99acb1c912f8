package orderandchaos.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The steps of Mark Glickman's "Example of the Glicko-2 system", in his notation. {@link StrictMath} gives the same
 * bits on every machine, so ratings recomputed from the games equal the stored ones.
 */
final class Glicko2 {
    /** Rating points per unit of the scale on which the steps work. */
    private static final double SCALE = 173.7178;

    /** Limits how fast volatility changes. */
    private static final double TAU = 0.5;

    private static final double TOLERANCE = 1e-6;

    private Glicko2() {}

    /** The rating after a period with at least one game. */
    static Rating update(Rating player, List<RatedResult> results) {
        double information = 0;
        double surprise = 0;
        for (RatedResult result : results) {
            Rating opponent = result.opponent();
            double g = 1 / Math.sqrt(1 + 3 * square(opponent.deviation() / SCALE / Math.PI));
            double lead = g * (player.value() - opponent.value()) / SCALE;
            // Not 1 - win, which rounds to 0 in a lopsided game and would make the variance infinite.
            double loss = logistic(-lead);
            double win = logistic(lead);
            information += square(g) * win * loss;
            surprise += g * (result.drawn() ? (loss - win) / 2 : result.won() ? loss : -win);
        }
        double phi = player.deviation() / SCALE;
        double sigma = volatility(player.volatility(), phi, 1 / information, surprise / information);
        double newPhi = 1 / Math.sqrt(1 / (square(phi) + square(sigma)) + information);
        return new Rating(player.value() + SCALE * square(newPhi) * surprise, SCALE * newPhi, sigma);
    }

    /** The rating after periods without a game. */
    static Rating rest(Rating player, double periods) {
        double variance = square(player.deviation()) + periods * square(SCALE * player.volatility());
        return new Rating(player.value(), Math.sqrt(variance), player.volatility());
    }

    private static double volatility(double sigma, double phi, double v, double delta) {
        double a = StrictMath.log(square(sigma));
        double excess = square(delta) - square(phi) - v;
        DoubleUnaryOperator f = x -> {
            double ex = StrictMath.exp(x);
            return ex * (excess - ex) / (2 * square(square(phi) + v + ex)) - (x - a) / square(TAU);
        };
        double b = excess > 0 ? StrictMath.log(excess) : a - TAU;
        while (excess <= 0 && f.applyAsDouble(b) < 0) {
            b -= TAU;
        }
        return StrictMath.exp(root(f, a, b) / 2);
    }

    /** The Illinois method; {@code a} and {@code b} lie on either side of the root throughout. */
    private static double root(DoubleUnaryOperator f, double a, double b) {
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return a;
    }

    private static double logistic(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }

    private static double square(double x) {
        return x * x;
    }
}
