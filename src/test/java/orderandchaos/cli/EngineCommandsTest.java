package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineCommandsTest {
    private static final String ONE_WIN = "..OOO.XOXOOXXOOXX.OXO.OOOOXO.OXOXOXX";
    private static final String LOST = ".........OX........XOX.OX....X......";
    private static final String FIVE = "XXXXX...............................";
    private static final String EMPTY = ".".repeat(36);

    @Test
    void solvePrintsTheWinnerAndMarksFinishedGames() {
        assertThat(Run.withInput(lines(ONE_WIN, FIVE, EMPTY), "solve"))
                .isEqualTo(new Run(0, lines(ONE_WIN + " order", FIVE + " order over", EMPTY + " order"), ""));
    }

    @Test
    void solveListsTheWinningMoves() {
        assertThat(Run.withInput(lines(ONE_WIN, LOST, FIVE), "solve", "--moves"))
                .isEqualTo(new Run(0, lines(ONE_WIN + " order b1O", LOST + " chaos -", FIVE + " order over"), ""));
    }

    @Test
    void solvePrintsTheDistanceAndTheBestMovesWhereOrderWins() {
        String openFour = ".......O.OX..OOXX..XXOX..O..OX......";
        assertThat(Run.withInput(lines(openFour, LOST, FIVE), "solve", "--distance"))
                .isEqualTo(new Run(0, lines(openFour + " order 1 a1O,f6O", LOST + " chaos", FIVE + " order over"), ""));
        assertThat(Run.withInput(LOST, "solve", "--distance", "--moves").out()).isEqualTo(lines(LOST + " chaos -"));
    }

    @Test
    void solvePrintsOnlyABoundWhenTimeRunsOut() {
        assertThat(Run.withInput(EMPTY, "solve", "--distance", "--limit-ms", "1")
                        .out())
                .matches("\\.{36} order <=1\\d\n");
    }

    @Test
    void solveReadsLooseNotationAndAnswersInTheStrictOne() {
        assertThat(Run.withInput("\r\n ..000./xoxoox/xooxx./oxo.oo/ooxo.o/xoxoxx \r\n", "solve")
                        .out())
                .isEqualTo(lines(ONE_WIN + " order"));
    }

    @Test
    void solveSaysUnknownWhenTimeRunsOut() {
        String hard = ".......X....X....X..............X..O";

        assertThat(Run.withInput(hard, "solve", "--limit-ms", "1")).isEqualTo(new Run(0, lines(hard + " unknown"), ""));
    }

    @Test
    void solveAnswersUpToFourStonesOnAnyLimit() {
        String three = "X....O........................O.....";
        String four = "X....O........................O....X";

        assertThat(Run.withInput(lines(three, four), "solve", "--limit-ms", "1"))
                .isEqualTo(new Run(0, lines(three + " order", four + " order"), ""));
    }

    @Test
    void aBadLineIsNamedAndTheOthersAreStillAnswered() {
        Run run = Run.withInput(lines("XO", ONE_WIN, ".".repeat(2000), "", "?".repeat(36), FIVE), "solve");

        assertThat(run)
                .isEqualTo(new Run(
                        2,
                        lines(ONE_WIN + " order", FIVE + " order over"),
                        lines(
                                "line 1: a position has 36 cells, and this has 2",
                                "line 3 is longer than 1000 characters",
                                "line 5: cell 1 is '?': use . X or O")));
    }

    @Test
    void engineAnswersEachLineAndRefusesAFinishedGame() {
        assertThat(Run.withInput(lines(FIVE, ONE_WIN), "engine", "--level", "perfect"))
                .isEqualTo(new Run(2, lines("b1O"), lines("line 1: that game is over, so there is no move to make")));
    }

    @Test
    void engineRepeatsItselfForASeedButVariesFromLineToLine() {
        String input = (EMPTY + "\n").repeat(8);
        Run run = Run.withInput(input, "engine", "--level", "medium", "--seed", "7");

        assertThat(run.out().lines()).hasSize(8).allMatch(move -> move.matches("[a-f][1-6][XO]"));
        assertThat(run.out().lines().distinct()).hasSizeGreaterThan(1);
        assertThat(Run.withInput(input, "engine", "--level", "medium", "--seed", "7"))
                .isEqualTo(run);
    }

    @Test
    void aRungRepeatsItselfForASeedAndTheLastIsPerfect() {
        String input = (EMPTY + "\n").repeat(4) + lines(LOST);
        Run run = Run.withInput(input, "engine", "--rung", "3", "--seed", "7");

        assertThat(run.out().lines()).hasSize(5).allMatch(move -> move.matches("[a-f][1-6][XO]"));
        assertThat(Run.withInput(input, "engine", "--rung", "3", "--seed", "7")).isEqualTo(run);
        assertThat(Run.withInput(input, "engine", "--rung", "12", "--seed", "7"))
                .isEqualTo(Run.withInput(input, "engine", "--level", "perfect", "--seed", "7"))
                .isNotEqualTo(run);
    }

    @Test
    void benchRunsThePartsThatAreNamed() {
        Run run = Run.of("bench", "ladder", "defence", "proofs", "--games", "1", "--chaos-moves", "1");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("perfect v hard", "hardest problem", "reply 1: 126 of 126 boards proven")
                .doesNotContain("Solver:");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "solve --limit-ms 0 | --limit-ms must be at least 1, not 0",
                "engine | --level",
                "engine --level easy --rung 2 | give either --level",
                "engine --rung 0 | --rung must be from 1 to 12, not 0",
                "engine --rung 13 | --rung must be from 1 to 12, not 13",
                "engine --level genius | genius",
                "bench --games 0 | --games must be at least 1, not 0",
                "bench --chaos-moves 4 | --chaos-moves must be from 1 to 3, not 4",
                "train book target/no-such-folder/book.txt | its folder is missing"
            })
    void wrongUsageIsExplained(String arguments, String message) {
        Run run = Run.of(arguments.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void trainNeverOverwritesAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("weights.gz"), "kept");

        assertThat(Run.of("train", "weights", file.toString()).err()).contains("exists already");
        assertThat(file).hasContent("kept");
    }

    @Test
    void trainKeepsAFileThatIsNoProgressOfABook(@TempDir Path folder) throws IOException {
        Path part = Files.writeString(folder.resolve("book.gz.part"), "kept");

        Run run = Run.of("train", "book", folder.resolve("book.gz").toString());

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("is not part of a book");
        assertThat(part).hasContent("kept");
    }

    private static String lines(String... lines) {
        return String.join("\n", lines) + "\n";
    }
}
