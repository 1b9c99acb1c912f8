package orderandchaos.standin;

import java.time.Duration;

/** How long a test waits for what should come at once. On an overloaded machine, {@code -Dpatience=SECONDS} gives more. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofSeconds(Long.getLong("patience", 20));

    private Patience() {}
}
