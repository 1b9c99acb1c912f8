package orderandchaos.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symbol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each habit that a rung's description promises. */
class RungTest {
    private static final int TRIES = 100;

    // Chaos is to move on each of these, and has one line to stop. All but the last are past any rung's alert opening.
    private static final String FOUR_IN_A_ROW = "OX..XO X....O OXXXX. ...... ...... O.X...";
    private static final String FOUR_ON_THE_LONG_DIAGONAL = "O.XO.O .X.... ..X..O X..X.. ....X. O.XO..";
    private static final String FOUR_ON_THE_EDGE = "OXXXX. ...... X....O O....X ...... O.XO.O";
    private static final String FOUR_WITH_A_GAP = "OX..XO X....O OXX.XX ...... ...... O.X...";
    private static final String OPEN_THREE = "OOXOOX ...... .XXX.. ...... ...... X.OO.X";
    private static final String OPEN_THREE_WITH_A_GAP = "OOXOOX ...... .XX.X. ...... ...... X.OO.X";
    private static final String EARLY_OPEN_THREE = "...... ...... .XXX.. ...... ...... ......";

    private final Engine engine = new Engine(EngineSettings.DEFAULT);

    @Test
    void theFirstHasEveryBlindSpotYetStopsAPlainFour() {
        assertThat(allowsFive(1, FOUR_IN_A_ROW, 1)).isZero();
        for (String board : List.of(FOUR_ON_THE_LONG_DIAGONAL, FOUR_ON_THE_EDGE, FOUR_WITH_A_GAP)) {
            assertThat(allowsFive(1, board, 1)).isGreaterThan(50);
        }
        assertThat(allowsFive(1, OPEN_THREE, 2)).isGreaterThan(50);
    }

    @Test
    void theThirdOverlooksDiagonalsAndNothingElse() {
        assertThat(allowsFive(3, FOUR_ON_THE_LONG_DIAGONAL, 1)).isGreaterThan(40);
        for (String board : List.of(FOUR_IN_A_ROW, FOUR_ON_THE_EDGE, FOUR_WITH_A_GAP)) {
            assertThat(allowsFive(3, board, 1)).isZero();
        }
    }

    @Test
    void theFourthSeesAThreatOnlyOnceItIsAFour() {
        assertThat(allowsFive(4, OPEN_THREE, 2)).isGreaterThan(60).isGreaterThan(2 * allowsFive(3, OPEN_THREE, 2));
        for (String board : List.of(FOUR_IN_A_ROW, FOUR_ON_THE_LONG_DIAGONAL, FOUR_ON_THE_EDGE, FOUR_WITH_A_GAP)) {
            assertThat(allowsFive(4, board, 1)).isZero();
        }
    }

    @Test
    void theSecondIsFondOfXButBlocksWithO() {
        Predicate<Move> isX = move -> move.symbol() == Symbol.X;

        assertThat(count(2, Board.EMPTY, isX)).isGreaterThan(85);
        assertThat(count(5, Board.EMPTY, isX)).isBetween(35L, 65L);
        assertThat(allowsFive(2, FOUR_IN_A_ROW, 1)).isZero();
    }

    @Test
    void theFifthForgetsTheEdges() {
        assertThat(allowsFive(5, FOUR_ON_THE_EDGE, 1)).isGreaterThan(50);
        assertThat(allowsFive(5, FOUR_IN_A_ROW, 1)).isZero();
        assertThat(allowsFive(5, FOUR_ON_THE_LONG_DIAGONAL, 1)).isZero();
    }

    @Test
    void theSixthOverlooksAThreeWithAGapButNeverAFour() {
        assertThat(allowsFive(6, OPEN_THREE_WITH_A_GAP, 2))
                .isGreaterThan(15)
                .isGreaterThan(2 * allowsFive(6, OPEN_THREE, 2));
        assertThat(allowsFive(6, FOUR_WITH_A_GAP, 1)).isZero();
    }

    @Test
    void fromTheFourthUpNoneIsCaughtInTheOpening() {
        assertThat(allowsFive(1, EARLY_OPEN_THREE, 2)).isGreaterThan(50);
        for (int rung = 4; rung <= 8; rung++) {
            assertThat(allowsFive(rung, EARLY_OPEN_THREE, 2)).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"7, 2", "8, 4"})
    void aHigherRungPlaysEveryQuickestWinThatIsWithinItsSightAndMissesLongerOnes(int rung, int sight) {
        int within = 0;
        int missedBeyond = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            Board board = SeededBoards.contested(12, seed);
            BestMoves best = engine.distance(board, 2_000);
            if (!best.moves().isEmpty()) {
                Move move = engine.choose(board, new Rung(rung), seed);
                if (best.distance().atMost() <= sight) {
                    assertThat(best.moves()).contains(move);
                    within++;
                } else if (!best.moves().contains(move)) {
                    missedBeyond++;
                }
            }
        }
        assertThat(within).isPositive();
        assertThat(missedBeyond).isPositive();
    }

    @Test
    void everyRungTakesAFiveAndNoneCompletesOneAsChaos() {
        Board won = board("O....O .X.... ..X... ...X.. ....X. O...O.");
        Move five = Notation.move("f6X");
        for (Rung rung : Rung.ALL) {
            assertThat(engine.choose(won, rung, 0)).isEqualTo(five);
        }
        assertThat(count(1, board(FOUR_ON_THE_LONG_DIAGONAL), five::equals)).isZero();
    }

    @Test
    void fromTheSixthUpEachBlocksOneOfTwoFours() {
        for (Board board : SeededBoards.withTwoFours()) {
            for (Rung rung : Rung.ALL.subList(5, Rung.COUNT)) {
                for (int seed = 0; seed < 8; seed++) {
                    assertThat(engine.choose(board, rung, seed))
                            .as("%s in %s", rung, board)
                            .matches(move -> SeededBoards.blocksAFour(board, move));
                }
            }
        }
    }

    /** How many of its tries as Chaos leave Order a five within that many moves. */
    private long allowsFive(int rung, String rows, int moves) {
        Board board = board(rows);
        return engine.withDistanceSolver(distances -> count(
                rung,
                board,
                move -> distances.winsWithin(board.play(move), moves, 0).orElseThrow()));
    }

    private long count(int rung, Board board, Predicate<Move> kind) {
        return IntStream.range(0, TRIES)
                .mapToObj(seed -> engine.choose(board, new Rung(rung), seed))
                .filter(kind)
                .count();
    }

    private static Board board(String rows) {
        return Notation.board(rows.replace(" ", ""));
    }
}
