package orderandchaos.app;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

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
        Logger logger = (Logger) LoggerFactory.getLogger(Chores.class);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        AtomicInteger rounds = new AtomicInteger();
        Chores chores = new Chores();
        chores.add(
                () -> {
                    if (rounds.get() != 3) {
                        throw new NoClassDefFoundError("gone");
                    }
                },
                rounds::incrementAndGet);

        IntStream.range(0, 6).forEach(round -> chores.runAll());
        logger.detachAppender(log);

        assertThat(rounds).hasValue(6);
        assertThat(log.list).hasSize(2);
    }
}
