package orderandchaos.engine.player;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class UnrefutedMoveTest {
    @Test
    void findsAWinAtFiveStonesThatThePlainSearchMisses() {
        Board board = Notation.board("............O...X.......X...O..O....");
        Solver solver = new Solver(Weights.bundled(), 8 << 20);
        assertThat(solver.solve(board, SolvingPlayer.PERFECT.openingNodes())).isEmpty();

        Move move = UnrefutedMove.choose(solver, board, SolvingPlayer.PERFECT.refutingNodes())
                .move();

        assertThat(solver.solveAfter(board, move, Long.MAX_VALUE).map(Proof::winner))
                .contains(Side.CHAOS);
    }
}
