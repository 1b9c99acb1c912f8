package orderandchaos.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleBookTest {
    static final PuzzleBook BOOK = PuzzleBook.shipped();
    static final Engine ENGINE = new Engine(EngineSettings.DEFAULT);
    static final List<Puzzle> ALL =
            Stream.concat(BOOK.daily().stream(), BOOK.practice().stream()).toList();

    private static final LocalDate DAY = LocalDate.of(2030, 3, 13);

    @Test
    void noTwoPuzzlesAreAlikeUnderSymmetry() {
        assertThat(ALL.stream().map(puzzle -> Symmetry.canonical(puzzle.board())))
                .hasSize(1035)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPuzzleHasExactlyOneWinningMove() {
        for (Puzzle puzzle : ALL) {
            assertThat(ENGINE.solveAllMoves(puzzle.board(), Engine.UNLIMITED).winningMoves())
                    .as("%s", puzzle)
                    .containsExactly(puzzle.key());
        }
    }

    @Test
    void aSampleHasTheDepthThatItClaims() {
        PuzzleFinder finder = new PuzzleFinder(ENGINE, 0);
        for (int index = 0; index < ALL.size(); index += 11) {
            assertThat(finder.in(ALL.get(index).board())).contains(ALL.get(index));
        }
    }

    @Test
    void aPlainSearchConfirmsTheLengthOfShortWins() {
        List<Puzzle> late = ALL.stream()
                .filter(puzzle -> puzzle.side() == Side.ORDER && puzzle.depth() <= 3)
                .filter(puzzle -> puzzle.board().stones() >= 22)
                .limit(30)
                .toList();

        assertThat(late).extracting(Puzzle::depth).contains(2, 3);
        for (Puzzle puzzle : late) {
            assertThat(LookaheadTest.plainWin(puzzle.board().play(puzzle.key()), puzzle.depth() - 1))
                    .isTrue();
            assertThat(LookaheadTest.plainWin(puzzle.board(), puzzle.depth() - 1))
                    .isFalse();
        }
    }

    @Test
    void theShippedSeedGivesTheShippedPuzzles() {
        PuzzleBook start = PuzzleBook.compile(new PuzzleFinder(ENGINE, PuzzleBook.SHIPPED_SEED), 1, 0);

        assertThat(start.daily()).isEqualTo(BOOK.daily().subList(0, 7));
    }

    @Test
    void noDayRepeatsWithinTwoYears() {
        assertThat(DAY.datesUntil(DAY.plusYears(2).plusDays(1)).map(BOOK::on)).doesNotHaveDuplicates();
    }

    @Test
    void theWeekGrowsHarderInEveryRoundOfTheBook() {
        DAY.datesUntil(DAY.plusYears(5)).forEach(day -> {
            DayOfWeek weekday = day.getDayOfWeek();
            Grade expected = weekday.getValue() <= 2 ? Grade.EASY : weekday.getValue() <= 5 ? Grade.MEDIUM : Grade.HARD;
            assertThat(BOOK.on(day).grade()).as("%s", day).isEqualTo(expected);
        });
    }

    @ParameterizedTest
    @EnumSource
    void practiceHasBothKindsAndComesRoundInDisguise(Grade grade) {
        List<Puzzle> twoRounds = IntStream.range(0, 2 * PuzzleBook.SHIPPED_PER_GRADE)
                .mapToObj(number -> BOOK.practice(grade, number))
                .toList();
        Puzzle again = twoRounds.get(PuzzleBook.SHIPPED_PER_GRADE);

        assertThat(twoRounds).doesNotHaveDuplicates().allMatch(puzzle -> puzzle.grade() == grade);
        assertThat(twoRounds).filteredOn(puzzle -> puzzle.side() == Side.ORDER).hasSize(PuzzleBook.SHIPPED_PER_GRADE);
        assertThat(new PuzzleFinder(ENGINE, 0).in(again.board())).contains(again);
    }

    /** The figures of docs/puzzles.md. */
    @Test
    void aCasualPlayerSolvesFewerInEachGrade() {
        CasualPlayer player = new CasualPlayer(new Random(1));
        Map<Grade, Long> solved = BOOK.practice().stream()
                .filter(puzzle -> solves(player, puzzle))
                .collect(Collectors.groupingBy(Puzzle::grade, TreeMap::new, Collectors.counting()));

        assertThat(solved).isEqualTo(Map.of(Grade.EASY, 81L, Grade.MEDIUM, 52L, Grade.HARD, 4L));
    }

    private static boolean solves(CasualPlayer player, Puzzle puzzle) {
        Board board = puzzle.board();
        while (true) {
            Move move = player.choose(board);
            Board after = board.play(move);
            if (new Prover(ENGINE).winner(after) != puzzle.side()) {
                return false;
            }
            Judgement judgement = new Judge(ENGINE).judge(puzzle, board, move);
            if (judgement.kind() == Judgement.Kind.SOLVED) {
                return true;
            }
            board = after.play(judgement.sequel().get(0));
        }
    }
}
