package orderandchaos.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import orderandchaos.engine.bench.LabelledBoard;
import orderandchaos.rules.Board;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class WinnerSearchTest {
    private static final long BYTES = 1 << 20;
    private static final List<LabelledBoard> FROM_12_STONES = LabelledBoard.all().stream()
            .filter(labelled -> labelled.board().stones() >= 12)
            .toList();

    @Test
    void aZoneAloneIsEnoughForOrder() {
        Weights weights = Weights.bundled();
        int checked = 0;
        for (LabelledBoard labelled : FROM_12_STONES) {
            Board board = labelled.board();
            if (labelled.winner() == Side.ORDER) {
                long zone = zone(weights, Position.aliveOn(board), board);
                assertThat(zone(weights, zone, board)).as("%s", board).isNotZero();
                checked++;
            }
        }
        assertThat(checked).isEqualTo(225);
    }

    @Test
    void oneSolverWithOverflowingTablesStaysExactFromBoardToBoard() {
        Solver solver = new Solver(Weights.bundled(), 16 << 10);

        for (LabelledBoard labelled : FROM_12_STONES) {
            Board board = labelled.board();
            assertThat(board.legalMoves())
                    .filteredOn(move -> solver.solveAfter(board, move, Long.MAX_VALUE)
                                    .orElseThrow()
                                    .winner()
                            == board.mover())
                    .isEqualTo(labelled.winningMoves());
        }
    }

    @Test
    void aLittleTrainingIsRepeatableAndShrinksTheSearch() throws IOException {
        Weights none = new Weights(new short[Features.COUNT], new short[Features.COUNT]);
        byte[] trained = Trainer.train(1, 30_000, line -> {}).toBytes();

        assertThat(Trainer.train(1, 30_000, line -> {}).toBytes()).isEqualTo(trained);
        assertThat(nodesToSolve(Weights.read(new ByteArrayInputStream(trained))))
                .isLessThan(nodesToSolve(none) / 2);
    }

    private static long zone(Weights weights, long lines, Board board) {
        Budget budget = new Budget();
        budget.allow(Long.MAX_VALUE);
        WinnerSearch search = new WinnerSearch(weights, BYTES, budget, (node, mover) -> {});
        search.start(lines, board.emptyBits());
        return search.solve(board.mover()).zone;
    }

    /** Whatever the weights, the answers must be right. */
    private static long nodesToSolve(Weights weights) {
        long nodes = 0;
        for (LabelledBoard labelled : FROM_12_STONES) {
            Solver solver = new Solver(weights, BYTES);
            assertThat(solver.solve(labelled.board(), Long.MAX_VALUE).map(Proof::winner))
                    .contains(labelled.winner());
            nodes += solver.nodes();
        }
        return nodes;
    }
}
