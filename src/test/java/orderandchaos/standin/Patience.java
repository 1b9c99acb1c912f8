package orderandchaos.standin;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** How long a test waits for what should come at once. On an overloaded machine, {@code -Dpatience=SECONDS} gives more. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofSeconds(Long.getLong("patience", 20));

    /** A new process has to start Java first, beside those of other tests. */
    public static final Duration FOR_A_PROCESS = LIMIT.multipliedBy(3);

    private Patience() {}

    public static ConditionFactory await() {
        return Awaitility.await().atMost(LIMIT);
    }
}
