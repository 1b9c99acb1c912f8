package orderandchaos.engine.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ladder's cheap rungs, measured as the benchmark does. */
class RungBenchTest {
    private final RungBench bench =
            new RungBench(new Engine(EngineSettings.DEFAULT), new BenchOutput(line -> {}, line -> {}));

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void aRungIsOneStepAboveTheOneBelow(int rung) {
        assertThat(RungBench.score(bench.play(bench.contestant(rung), bench.contestant(rung - 1), 200)))
                .isBetween(58.0, 80.0);
    }

    @Test
    void theTopRungsFindMoreOfTheLongWins() {
        List<LabelledDistance> boards = LabelledDistance.all().stream()
                .filter(board -> board.distance() == 5)
                .toList();

        assertThat(IntStream.rangeClosed(8, 11)
                        .mapToObj(rung -> bench.contestant(rung)
                                .playsBest(boards, Side.ORDER, 3)
                                .percent()))
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(100.0);
    }

    @Test
    void theFirstRungIsGentlerThanEasy() {
        Contestant easy = Contestant.of(new Engine(EngineSettings.DEFAULT), Level.EASY);

        assertThat(RungBench.score(bench.play(easy, bench.contestant(1), 100))).isGreaterThan(58);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6})
    void aRungCannotBePassedFromMemory(int rung) {
        List<PlayedMatch> challenges = bench.play(bench.contestant(rung + 1), bench.contestant(rung), 40);

        assertThat(bench.replayedPasses(rung, challenges, 50)).hasSize(4).allMatch(passes -> passes.percent() <= 10);
        assertThat(bench.bestStraightLine(rung, 50).percent()).isLessThanOrEqualTo(10);
    }

    @Test
    void theSameMeasuresFindTheFirstRungsOut() {
        List<PlayedMatch> challenges = bench.play(bench.contestant(7), bench.contestant(2), 40);

        assertThat(bench.replayedPasses(2, challenges, 50)).anyMatch(passes -> passes.percent() > 10);
        assertThat(bench.bestStraightLine(3, 50).percent()).isGreaterThan(30);
    }
}
