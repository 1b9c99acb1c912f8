package orderandchaos.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class LookaheadTest {
    /** Every move of both sides, by the rules alone. */
    static boolean plainWin(Board board, int moves) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.FIVE;
        }
        return moves > 0
                && (board.mover() == Side.ORDER
                        ? board.legalMoves().stream().anyMatch(move -> plainWin(board.play(move), moves - 1))
                        : board.legalMoves().stream().allMatch(move -> plainWin(board.play(move), moves)));
    }

    @Test
    void agreesWithAPlainSearchOnLatePositions() {
        Random random = new Random(5);
        Set<Integer> met = new TreeSet<>();
        for (int game = 0; game < 400; game++) {
            Board board = quietGame(random, 29 + game % 7);
            int expected = IntStream.rangeClosed(0, 3)
                    .filter(moves -> plainWin(board, moves))
                    .findFirst()
                    .orElse(4);
            assertThat(new Lookahead(3).distance(board)).as("%s", board).isEqualTo(expected);
            met.add(expected);
        }
        assertThat(met).contains(1, 2, 4);
    }

    @Test
    void orderTakesTheQuickestWinAndChaosTheSlowestLoss() {
        Board board = Notation.board("....../.X..../....X./.O.OO./....../..X...");

        assertThat(new Lookahead(3).distance(board)).isEqualTo(2);
        assertThat(Notation.write(new Lookahead(3).line(board))).isIn("c4O a4X f4O", "c4O f4X a4O");
    }

    @Test
    void hasNoLineWhereItSeesNoWin() {
        assertThatThrownBy(() -> new Lookahead(1).line(Board.EMPTY)).hasMessageContaining("no win within 1");
    }

    /** Random moves that leave no four standing where that can be helped, so that the game lasts. */
    private static Board quietGame(Random random, int stones) {
        Board board = Board.EMPTY;
        while (board.stones() < stones && !board.outcome().isOver()) {
            List<Board> next =
                    new ArrayList<>(board.legalMoves().stream().map(board::play).toList());
            Collections.shuffle(next, random);
            board = next.stream()
                    .filter(after -> after.stones() == stones || new Lookahead(1).threat(after) > 1)
                    .findFirst()
                    .orElse(next.get(0));
        }
        return board;
    }
}
