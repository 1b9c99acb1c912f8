package orderandchaos.cli.running;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.engine.EngineSettings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 64})
    void liveMovesShareNoQueueWithReviewsOnAnyTable(int tableMib) {
        Engines engines = Engines.sharing(new EngineSettings(tableMib));

        assertThat(engines.opponent()).isNotSameAs(engines.coach());
    }
}
