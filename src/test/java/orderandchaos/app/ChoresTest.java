package orderandchaos.app;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import orderandchaos.e2e.TestLog;
import org.junit.jupiter.api.Test;

class ChoresTest {
    @Test
    void aSlowChoreIsHandedOverAndNeverTwiceAtOnce() {
        Queue<Runnable> waiting = new ArrayDeque<>();
        AtomicInteger runs = new AtomicInteger();
        Chores chores = new Chores();
        chores.addSlow(waiting::add, runs::incrementAndGet);

        chores.runAll();
        chores.runAll();
        assertThat(waiting).hasSize(1);
        assertThat(runs).hasValue(0);

        waiting.remove().run();
        chores.runAll();
        assertThat(waiting).hasSize(1);
        assertThat(runs).hasValue(1);
    }

    @Test
    void evenAnErrorStopsNoChoreAndIsLoggedOnceForEachSpell() {
        AtomicInteger rounds = new AtomicInteger();
        Chores chores = new Chores();
        chores.add(
                () -> {
                    if (rounds.get() != 3) {
                        throw new NoClassDefFoundError("gone");
                    }
                },
                rounds::incrementAndGet);

        try (TestLog log = new TestLog()) {
            IntStream.range(0, 6).forEach(round -> chores.runAll());

            assertThat(rounds).hasValue(6);
            assertThat(log.take(Level.ERROR)).hasSize(2);
        }
    }
}
