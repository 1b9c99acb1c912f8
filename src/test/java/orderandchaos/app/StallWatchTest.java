package orderandchaos.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import orderandchaos.e2e.TestClock;
import org.junit.jupiter.api.Test;

class StallWatchTest {
    @Test
    void onlyALongGapIsAStallAndItIsReportedOnce() {
        TestClock clock = new TestClock();
        StallWatch watch = new StallWatch(clock);

        Stream<Boolean> answers = Stream.of(1, 10, 10, 3600, 1).map(seconds -> {
            clock.advance(Duration.ofSeconds(seconds));
            return watch.hasStalled();
        });

        assertThat(answers).containsExactly(false, false, false, true, false);
    }
}
