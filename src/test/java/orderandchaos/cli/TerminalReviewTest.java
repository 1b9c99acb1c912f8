package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import orderandchaos.picture.Replay;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalReviewTest {
    @TempDir
    Path folder;

    @Test
    void printsEveryMoveTheMistakesAndTheSummary() {
        Run run = Run.of("review", "c3X", "D3x", "x", "e4", "a6O e5X,c4O e3X e2O b3X a3O f3X");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("   2  Chaos  d3X     Order", "  11  Order  f3X     Order          best\n")
                .containsPattern("   3  Order  e4X     Chaos +threw the win away; [a-f][1-6][XO] kept it\n")
                .contains("Move 4: Chaos played O on A6\n  That throws the win away")
                .contains("The turning point was move 4", "Chaos kept the win in 0 of 1");
    }

    @Test
    void endsARowWithItsMarkAndAddsMomentsAndAccuracyAfterTheSummary() {
        assertThat(Run.of("review", "c3X a1O d3X a3O e3X a6O b3X f6O f1O a5X f3X")
                        .out())
                .containsPattern("   8  Chaos  f6O     Order .*f3O was needed: missed block\n")
                .containsPattern("   9  Order  f1O     Order .*f3X won at once: missed five\n")
                .containsPattern("  10  Chaos  a5X     Order .*f3O was needed: missed block\n")
                .containsSubsequence(
                        "There was no turning point: Order stood to win from start to finish.\n",
                        "Order kept the win in 6 of 6 won positions.\n",
                        "Chaos had no move in a position proven to be won.\n",
                        "On move 9 Order played O on F1, which overlooked a five.\n",
                        "Better was X on F3: it makes five in row 3.\n",
                        "Accuracy: Order ");
    }

    @Test
    void writesTheReplayButNeverOverAFile() throws IOException {
        Path gif = folder.resolve("game.gif");

        assertThat(Run.of("review", "c3X", "d3X", "--gif", gif.toString()).status())
                .isZero();
        Run again = Run.of("review", "c3X", "--gif", gif.toString());

        assertThat(again.status()).isEqualTo(2);
        assertThat(again.err()).contains("already exists");
        assertThat(Files.readAllBytes(gif)).isEqualTo(new Replay(Notation.game("c3X d3X")).gif());
    }

    @Test
    void namesAMissingFolder() {
        Run run = Run.of("review", "c3X", "--gif", folder.resolve("no/game.gif").toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("folder of", "does not exist");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"c3X c3O | move 2: c3 is already taken", "c3X g7O | move 2: 'g7O' names no cell", ", | no moves"})
    void aBadListIsWrongUsageAndWritesNothing(String moves, String cause) {
        Path gif = folder.resolve("game.gif");

        Run run = Run.of("review", moves, "--gif", gif.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
        assertThat(gif).doesNotExist();
    }
}
