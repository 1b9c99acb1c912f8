package orderandchaos.engine.bench;

import static orderandchaos.engine.Level.EASY;
import static orderandchaos.engine.Level.HARD;
import static orderandchaos.engine.Level.MEDIUM;
import static orderandchaos.engine.Level.PERFECT;
import static orderandchaos.rules.Side.CHAOS;
import static orderandchaos.rules.Side.ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The levels' targets, on fewer games than the benchmark plays. */
class StrengthTest {
    private final Engine engine = new Engine(EngineSettings.DEFAULT);
    private final BenchOutput silent = new BenchOutput(line -> {}, line -> {});

    @ParameterizedTest
    @CsvSource({"EASY, 30, 60", "MEDIUM, 60, 85", "HARD, 90, 98", "PERFECT, 100, 100"})
    void keepsTheWinAsOftenAsItsLevelShould(Level level, double least, double most) {
        assertThat(level(level).keepsWin(LabelledBoard.all(), 1).percent()).isBetween(least, most);
    }

    @Test
    void perfectHurriesAndDelays() {
        for (Side side : Side.values()) {
            assertThat(level(PERFECT).playsBest(LabelledDistance.all(), side, 1).percent())
                    .isGreaterThanOrEqualTo(95);
        }
    }

    @Test
    void perfectTakesEveryWinAtThreeStones() {
        assertThat(new OpeningBench(engine, silent).takenAtThreeStones().percent())
                .isEqualTo(100);
    }

    @Test
    void perfectDoesNotFallForTheKnownLine() {
        assertThat(new RoteBench(level(PERFECT), silent)
                        .wins(RoteBench.KNOWN_LINE, 10)
                        .percent())
                .isLessThanOrEqualTo(10);
    }

    @Test
    void easyIsBeatenByGreedyAndByMedium() {
        assertThat(Contestant.GREEDY.winsAs(ORDER, level(EASY), 100, silent).percent())
                .isGreaterThanOrEqualTo(30);
        assertThat(level(MEDIUM).winsAs(ORDER, level(EASY), 100, silent).percent())
                .isGreaterThanOrEqualTo(80);
        assertThat(level(MEDIUM).winsAs(CHAOS, level(EASY), 100, silent).percent())
                .isGreaterThanOrEqualTo(80);
    }

    @Test
    void hardBeatsMediumOverBothSides() {
        Share asOrder = level(HARD).winsAs(ORDER, level(MEDIUM), 20, silent);
        Share asChaos = level(HARD).winsAs(CHAOS, level(MEDIUM), 20, silent);

        assertThat(asOrder.plus(asChaos).percent()).isGreaterThanOrEqualTo(65);
    }

    @Test
    void perfectWinsEveryGameAsOrderAndBeatsGreedyAsChaos() {
        assertThat(level(PERFECT).winsAs(ORDER, level(HARD), 10, silent).successes())
                .isEqualTo(10);
        assertThat(level(PERFECT).winsAs(CHAOS, Contestant.GREEDY, 10, silent).successes())
                .isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"81, 263, 30.8% (25.5-36.6) of 263", "0, 20, 0.0% (0.0-16.1) of 20", "20, 20, 100.0% (83.9-100.0) of 20"
    })
    void sharesComeWithWilsonsInterval(int successes, int trials, String text) {
        assertThat(new Share(successes, trials).toString().strip()).isEqualTo(text);
    }

    private Contestant level(Level level) {
        return Contestant.of(engine, level);
    }
}
