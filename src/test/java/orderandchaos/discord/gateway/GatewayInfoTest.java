package orderandchaos.discord.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatewayInfoTest {
    @ParameterizedTest
    @CsvSource({"1, 1000, 0", "1, 101, 0", "1, 69, 10", "1, 11, 300", "1, 10, 600", "1, 0, 600", "16, 25, 600"})
    void theFewerLoginsAreLeftForTheNextTenHoursTheLongerAStartWaits(int shards, int left, int minutes) {
        assertThat(new GatewayInfo("", shards, left, Duration.ofHours(10)).delay())
                .hasMinutes(minutes);
    }

    @ParameterizedTest
    @CsvSource({"1", "16"})
    void aCrashLoopNeverUsesTheLastLogins(int shards) {
        int left = 1000;
        Duration untilReset = Duration.ofDays(1);
        while (true) {
            untilReset = untilReset.minus(new GatewayInfo("", shards, left, untilReset).delay());
            if (untilReset.isZero()) {
                return;
            }
            left -= shards;
            assertThat(left).isGreaterThanOrEqualTo(10);
        }
    }
}
