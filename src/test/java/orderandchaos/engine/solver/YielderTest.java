package orderandchaos.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class YielderTest {
    private static final int STEPS = 1000;
    private static final long STEP = 80;

    /** {@link System#nanoTime} may be negative. */
    private static final long START = -1_000_000;

    private long now = START;
    private int yields;

    @Test
    void aWaitOfUpToTwoStepsSkipsNoYield() {
        searchBesideTasksOf(2 * STEP);

        assertThat(yields).isEqualTo(STEPS);
    }

    @Test
    void aSearchKeepsAThirdOfTheTimeBesideLongTasks() {
        searchBesideTasksOf(50 * STEP);

        assertThat(now - START).isEqualTo(3 * STEPS * STEP);
    }

    private void searchBesideTasksOf(long length) {
        Yielder yielder = new Yielder(() -> now, () -> {
            now += length;
            yields++;
        });
        for (int step = 0; step < STEPS; step++) {
            yielder.giveWay();
            now += STEP;
        }
    }
}
