package orderandchaos.engine;

import static orderandchaos.engine.Engine.UNLIMITED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode;
import orderandchaos.engine.bench.LabelledBoard;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
    /** Changes with any change to the search or the weights. Update it, and the docs, when that is intended. */
    private static final long NODE_TOTAL = 341_239;

    private final Engine engine = new Engine(EngineSettings.DEFAULT);

    @Test
    void matchesAnIndependentSolverInAFixedNumberOfNodes() {
        List<LabelledBoard> boards = LabelledBoard.all();
        long nodes = 0;
        for (LabelledBoard labelled : boards) {
            Solution solution = engine.solveAllMoves(labelled.board(), UNLIMITED);
            assertThat(solution.winner()).as("%s", labelled.board()).contains(labelled.winner());
            assertThat(solution.winningMoves()).as("%s", labelled.board()).isEqualTo(labelled.winningMoves());
            nodes += solution.nodes();
        }
        assertThat(boards).hasSize(600);
        assertThat(nodes).isEqualTo(NODE_TOTAL);
    }

    @Property(seed = "1", tries = 600)
    @StatisticsReport(StatisticsReportMode.OFF)
    void agreesWithMinimaxOnLateBoards(
            @ForAll @IntRange(min = 26, max = 35) int stones, @ForAll boolean contested, @ForAll long seed) {
        Board board = contested ? SeededBoards.contested(stones, seed) : SeededBoards.random(stones, seed);
        Minimax minimax = new Minimax();
        Side winner = minimax.winner(board);
        List<Move> wins = minimax.winningMoves(board);

        Solution all = engine.solveAllMoves(board, UNLIMITED);
        Solution one = engine.solve(board, UNLIMITED);

        assertThat(all.winner()).as("%s", board).contains(winner);
        assertThat(all.winningMoves()).as("%s", board).isEqualTo(wins);
        assertThat(one.winner()).as("%s", board).contains(winner);
        assertThat(one.winningMoves()).hasSize(Math.min(1, wins.size())).isSubsetOf(wins);
        Statistics.collect(board.mover(), winner);
        Statistics.coverage(coverage -> {
            for (Side mover : Side.values()) {
                coverage.check(mover, Side.ORDER).count(count -> count >= 20);
                coverage.check(mover, Side.CHAOS).count(count -> count >= 20);
            }
        });
    }

    @Property(seed = "2", tries = 40)
    void allSixteenImagesHaveTheSameWinningMoves(@ForAll @IntRange(min = 14, max = 24) int stones, @ForAll long seed) {
        Board board = SeededBoards.random(stones, seed);
        Solution original = engine.solveAllMoves(board, UNLIMITED);

        for (Symmetry symmetry : Symmetry.ALL) {
            Solution image = engine.solveAllMoves(symmetry.apply(board), UNLIMITED);
            assertThat(image.winner()).isPresent().isEqualTo(original.winner());
            assertThat(image.winningMoves())
                    .containsExactlyInAnyOrderElementsOf(original.winningMoves().stream()
                            .map(symmetry::apply)
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "..OOO.XOXOOXXOOXX.OXO.OOOOXO.OXOXOXX, b1O", // Order needs the border.
        "XX.XOXX.O..OX...X..OOXO..X..OO.X.X.., c3X", // A plain score ranks the only win eighth.
    })
    void findsTheOnlyWin(String position, String move) {
        assertThat(engine.solveAllMoves(Notation.board(position), UNLIMITED).winningMoves())
                .containsExactly(Notation.move(move));
    }

    @Test
    void chaosLosesWhenEitherSymbolCompletesAFive() {
        Board board = Notation.board("XXXX.O/....O./....O./....O./....O./......");

        assertThat(board.mover()).isEqualTo(Side.CHAOS);
        assertThat(engine.solve(board, UNLIMITED).winner()).contains(Side.ORDER);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 30})
    void aSmallBudgetGivesTheRightAnswerOrNone(long nodes) {
        int unknown = 0;
        for (LabelledBoard labelled : LabelledBoard.all()) {
            Solution one = engine.solve(labelled.board(), nodes);
            Solution all = engine.solveAllMoves(labelled.board(), nodes);

            assertThat(one.winner()).isIn(Optional.empty(), Optional.of(labelled.winner()));
            assertThat(one.winningMoves()).isSubsetOf(labelled.winningMoves());
            assertThat(all.winningMoves()).isEqualTo(all.winner().isPresent() ? labelled.winningMoves() : List.of());
            assertThat(Math.max(one.nodes(), all.nodes())).isLessThanOrEqualTo(nodes);
            unknown += one.winner().isEmpty() ? 1 : 0;
        }
        assertThat(unknown).isBetween(1, 599);
    }

    @Test
    void givesUpWhenItsTimeHasRunOut() {
        assertThat(engine.solve(SeededBoards.random(9, 1), Duration.ofNanos(-1)).winner())
                .isEmpty();
    }

    @Test
    void aFinishedGameHasAWinnerAndNoMoves() {
        Board five = Notation.board("XXXXX./....../....../....../....../......");

        assertThat(engine.solveAllMoves(five, 0)).isEqualTo(new Solution(Optional.of(Side.ORDER), List.of(), 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 4097})
    void refusesATableOutOfRange(int mib) {
        assertThatThrownBy(() -> new EngineSettings(mib)).hasMessage("the table takes from 1 to 4096 MiB, not " + mib);
    }
}
