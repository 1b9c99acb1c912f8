package orderandchaos.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks distances against a plain search that knows only the rules. */
class DistanceTest {
    private final Engine engine = new Engine(EngineSettings.DEFAULT);

    @ParameterizedTest
    @CsvSource({"26, 8", "27, 16", "28, 40", "29, 60", "31, 200", "33, 200", "34, 200", "35, 100"})
    void agreesWithPlainSearchOnTheDistanceAndEveryBestMove(int stones, int boards) {
        int won = 0;
        for (int seed = 0; seed < boards; seed++) {
            Board board = seed % 4 == 0 ? SeededBoards.random(stones, seed) : SeededBoards.contested(stones, seed);
            Minimax plain = new Minimax();
            int distance = plain.distance(board);
            BestMoves best = engine.distance(board, Engine.UNLIMITED);
            assertThat(best.distance()).as("%s", board).isEqualTo(Distance.exactly(distance));
            if (distance != Distance.NEVER) {
                assertThat(best.moves()).as("%s", board).isEqualTo(plain.bestMoves(board));
                won++;
            }
        }
        assertThat(won).isPositive();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 10, 100, 1000})
    void boundsHoldOnAnyBudget(long nodes) {
        int open = 0;
        for (int seed = 0; seed < 60; seed++) {
            Board board = SeededBoards.contested(12 + seed % 6, seed);
            BestMoves exact = engine.distance(board, Engine.UNLIMITED);
            BestMoves bounded = engine.distance(board, nodes);
            assertThat(exact.distance().atMost())
                    .as("%s", board)
                    .isBetween(bounded.distance().atLeast(), bounded.distance().atMost());
            assertThat(bounded.moves()).isIn(List.of(), exact.moves());
            assertThat(bounded.nodes()).isLessThanOrEqualTo(nodes);
            open += bounded.equals(exact) ? 0 : 1;
        }
        assertThat(open).isPositive();
    }

    @Test
    void orderNeedsNoMoveIfChaosMustCompleteTheFive() {
        Board board = Notation.board("XXXX.O/OOXOOX/XXOOOX/OOXXOO/XXOOOX/OOXXXO");
        BestMoves best = engine.distance(board, Engine.UNLIMITED);
        assertThat(best.distance()).isEqualTo(Distance.exactly(0));
        assertThat(best.moves()).isEqualTo(board.legalMoves());
    }
}
