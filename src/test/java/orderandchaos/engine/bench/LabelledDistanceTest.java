package orderandchaos.engine.bench;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import org.junit.jupiter.api.Test;

class LabelledDistanceTest {
    private final Engine engine = new Engine(EngineSettings.DEFAULT);

    @Test
    void everyLabelledDistanceAndListOfBestMovesIsFound() {
        assertThat(LabelledDistance.all())
                .hasSize(300)
                .allMatch(labelled -> labelled.matches(engine.distance(labelled.board(), Engine.UNLIMITED)));
    }
}
