package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.engine.puzzle.PuzzleBook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesCommandTest {
    @Test
    void printsAWeekOfDailyPuzzlesAndOneOfEachGradeFromTheSeed() {
        Run run = Run.of("puzzles", "--seed", "7", "--weeks", "1", "--practice", "1");

        assertThat(run.status()).isZero();
        assertThat(run.out().lines())
                .hasSize(10)
                .allMatch(line -> line.matches("(daily|practice) [.XO]{36} [a-f][1-6][XO] [2-5] (EASY|MEDIUM|HARD)"))
                .doesNotContainAnyElementsOf(PuzzleBook.shipped().lines());
    }

    @ParameterizedTest
    @CsvSource({"--weeks, 0", "--practice, -1", "--weeks, 10001"})
    void refusesACountOutOfRange(String option, String count) {
        Run run = Run.of("puzzles", option, count);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(option + " takes a number from 1 to 10000, not " + count);
        assertThat(run.out()).isEmpty();
    }
}
