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
    void everyCommandTellsTheVersion() {
        assertThat(Run.of("--version").out()).startsWith("Order and Chaos ");
        assertThat(Run.of("bot", "--version")).isEqualTo(Run.of("--version"));
    }

    @Test
    void withoutACommandItRunsTheBot() {
        assertThat(Run.of()).isEqualTo(Run.of("bot"));
        assertThat(Run.of().err()).startsWith("No Discord token");
        assertThat(Run.of("--shards", "x").err()).startsWith("--shards must be");
        assertThat(Run.of("--shards", "1", "--help").out()).startsWith("Usage: order-and-chaos bot");
    }

    @Test
    void settingsMayStandBeforeTheCommand() {
        assertThat(Run.of("--database", "check", "backup", "copy.db").err()).contains("check does not exist");
        assertThat(Run.of("--database=a.db", "check").out()).contains("a.db will be created");
    }

    @Test
    void aMisspeltCommandGetsASuggestion() {
        Run run = Run.of("chek");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean", "check");
    }

    @Test
    void wrongUsageNamesTheArgumentAndPointsAtHelp() {
        Run run = Run.of("--colour");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("'--colour'", "--help").doesNotContain("Exception");
    }
}
