package orderandchaos.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import org.junit.jupiter.api.Test;

class PairingStrategyTest {
    @Test
    void theEmptyBoardIsFourCellsShort() {
        assertThat(fresh(Board.EMPTY).pairing.shortfall()).isEqualTo(4);
    }

    @Test
    void moveByMoveUpdatesAgreeWithAFreshStartAndWithHallsTheorem() {
        Random random = new Random(1);
        for (int game = 0; game < 60; game++) {
            Board board = Board.EMPTY;
            Node node = fresh(board);
            while (board.outcome() == Outcome.OPEN) {
                Node expected = fresh(board);
                // Of two twins that need the same cells, either may be the one that is left out.
                assertThat(withTwins(node.position.lines())).isEqualTo(withTwins(expected.position.lines()));
                assertThat(node.position.cells()).isEqualTo(expected.position.cells());
                assertThat(withTwins(node.position.needingOne())).isEqualTo(withTwins(expected.position.needingOne()));
                assertThat(withTwins(node.position.needingTwo())).isEqualTo(withTwins(expected.position.needingTwo()));
                assertThat(node.pairing.shortfall()).isEqualTo(worstShortage(node.position));

                Move move =
                        board.legalMoves().get(random.nextInt(board.legalMoves().size()));
                Node next = new Node();
                next.position.play(node.position, Moves.of(move));
                next.position.dropDeadCells();
                next.pairing.play(node.pairing, Moves.of(move));
                board = board.play(move);
                node = next;
            }
        }
    }

    private static long withTwins(long lines) {
        return lines | Geometry.twins(lines);
    }

    private static Node fresh(Board board) {
        Node node = new Node();
        node.position.set(Position.aliveOn(board), board.emptyBits());
        node.pairing.set(node.position);
        return node;
    }

    /** The most by which any set of tracks wants more cells than it has. */
    private static int worstShortage(Position position) {
        List<Long> usable = new ArrayList<>();
        for (int track = 0; track < Geometry.TRACKS; track++) {
            if ((position.lines() & Geometry.linesOn(track)) != 0) {
                usable.add(Geometry.commonCells(track, position.lines()) & position.cells());
            }
        }
        return worstShortage(usable.stream().mapToLong(cells -> cells).toArray(), 0, 0, 0);
    }

    private static int worstShortage(long[] usable, int next, int tracks, long cells) {
        return next == usable.length
                ? 2 * tracks - Long.bitCount(cells)
                : Math.max(
                        worstShortage(usable, next + 1, tracks, cells),
                        worstShortage(usable, next + 1, tracks + 1, cells | usable[next]));
    }
}
