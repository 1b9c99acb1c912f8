package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void helpIsAResult() {
        Run run = Run.of("--help");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Usage: order-and-chaos");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void wrongUsageNamesTheArgumentAndPointsAtHelp() {
        Run run = Run.of("--colour");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("'--colour'", "--help").doesNotContain("Exception");
    }
}
