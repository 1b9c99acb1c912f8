package orderandchaos.engine.bench;

import java.util.List;
import java.util.Optional;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Solution;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Side;

/** Times the solver on the labelled boards, each with an empty table, and on the empty board without the book. */
record SolverBench(Engine engine, BenchOutput report) {
    private static final int[] BANDS = {8, 12, 16, 22, 37};

    void run() {
        List<LabelledBoard> boards = LabelledBoard.all();
        report.heading("Solver: the winner and every winning move");
        long total = table(boards, true);
        report.row("node total: %d", total);
        report.heading("Solver: the winner only");
        table(boards, false);
        emptyBoard();
    }

    private long table(List<LabelledBoard> boards, boolean allMoves) {
        report.row("%-7s%10s%s", "stones", "nodes", Times.HEADING);
        Times all = new Times();
        long total = 0;
        for (int band = 0; band + 1 < BANDS.length; band++) {
            Times times = new Times();
            long nodes = 0;
            for (LabelledBoard labelled : boards) {
                int stones = labelled.board().stones();
                if (stones >= BANDS[band] && stones < BANDS[band + 1]) {
                    nodes += times.time(() -> solve(labelled, allMoves)).nodes();
                }
            }
            report.row("%-7s%10d%s", BANDS[band] + "-" + (BANDS[band + 1] - 1), nodes, times);
            all.addAll(times);
            total += nodes;
        }
        report.row("%-7s%10d%s", "all", total, all);
        return total;
    }

    private Solution solve(LabelledBoard labelled, boolean allMoves) {
        Board board = labelled.board();
        Solution solution =
                allMoves ? engine.solveAllMoves(board, Engine.UNLIMITED) : engine.solve(board, Engine.UNLIMITED);
        if (allMoves ? !labelled.matches(solution) : !solution.winner().equals(Optional.of(labelled.winner()))) {
            report.fault(
                    board + " is labelled " + labelled.winner() + " " + labelled.winningMoves() + ", not " + solution);
        }
        return solution;
    }

    private void emptyBoard() {
        report.heading("Solver: the empty board, without the book");
        long start = Times.now();
        Solver solver = new Solver(Weights.bundled(), Bench.TABLE_BYTES);
        Proof proof = solver.solve(Board.EMPTY, Engine.UNLIMITED).orElseThrow();
        if (proof.winner() != Side.ORDER) {
            report.fault("the empty board is Order's, not Chaos's");
            return;
        }
        report.row(
                "Order wins by %s: %d nodes, %.2f s",
                proof.move().orElseThrow(), solver.nodes(), (Times.now() - start) / 1e9);
    }
}
