package orderandchaos.engine.bench;

import java.util.Locale;

/** Successes among trials, with Wilson's 95% confidence interval. */
record Share(int successes, int trials) {
    static final Share NONE = new Share(0, 0);
    private static final double Z = 1.96;

    Share and(boolean success) {
        return new Share(successes + (success ? 1 : 0), trials + 1);
    }

    Share plus(Share other) {
        return new Share(successes + other.successes, trials + other.trials);
    }

    double percent() {
        return 100.0 * successes / trials;
    }

    @Override
    public String toString() {
        double centre = (successes + Z * Z / 2) / (trials + Z * Z);
        double margin =
                Z / (trials + Z * Z) * Math.sqrt((double) successes * (trials - successes) / trials + Z * Z / 4);
        return String.format(
                Locale.ROOT,
                "%5.1f%% (%.1f-%.1f) of %d",
                percent(),
                Math.max(0, 100 * (centre - margin)),
                100 * (centre + margin),
                trials);
    }
}
