package orderandchaos.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChooseTest {
    private final Engine engine = new Engine(EngineSettings.DEFAULT);

    @ParameterizedTest
    @EnumSource
    void takesAWinInOneOnEitherSide(Level level) {
        Board order = Notation.board("XOOOO./....../..X.../....../....../......");
        Board chaos = Notation.board("XXXX.O/OOXOOX/XXOOXX/OOXXOO/XXOOXX/OOXXOO");

        assertThat(choices(order, level)).containsExactly(Notation.move("f1O"));
        assertThat(choices(chaos, level)).containsExactly(Notation.move("e1O"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void blocksAFourWithTheOppositeSymbol(Level level) {
        Board board = Notation.board("XOOOO./....../....../....../....../......");

        assertThat(choices(board, level)).containsExactly(Notation.move("f1X"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void blocksOneOfTwoFours(Level level) {
        for (Board board : SeededBoards.withTwoFours()) {
            assertThat(choices(board, level)).as("%s", board).allMatch(move -> SeededBoards.blocksAFour(board, move));
        }
    }

    @Test
    void easySometimesBlocksAFourButNeverCompletesIt() {
        Board board = Notation.board("XOOOO./....../....../....../....../......");

        assertThat(choices(board, Level.EASY))
                .contains(Notation.move("f1X"))
                .doesNotContain(Notation.move("f1O"))
                .hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource
    void variesItsPlayOnBothSides(Level level) {
        assertThat(choices(Board.EMPTY, level)).hasSizeGreaterThan(5);
        assertThat(choices(Board.after(Notation.game("c3X")), level)).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource
    void movesLegallyToTheLastCell(Level level) {
        for (int stones = 12; stones < 36; stones++) {
            for (int seed = 0; seed < 4; seed++) {
                Board board = SeededBoards.random(stones, seed);
                assertThat(engine.choose(board, level, seed)).isIn(board.legalMoves());
            }
        }
        Board blocked = Notation.board("..OOXX/OOXXOO/XXOOXX/OOXXOO/XXOOXX/OOXX..");
        assertThat(engine.choose(blocked, level, 0)).isIn(blocked.legalMoves());
    }

    @Test
    void perfectTakesAWinInTwoOrThreeMovesWhenThereIsOne() {
        int[] found = new int[6];
        for (int seed = 0; seed < 150; seed++) {
            Board board = SeededBoards.contested(26, seed);
            for (int moves = 3; moves <= 5; moves += 2) {
                if (engine.solve(board, Engine.UNLIMITED).winner().orElseThrow() == Side.ORDER
                        && Minimax.fiveWithin(board, moves)) {
                    Move move = engine.choose(board, Level.PERFECT, seed);
                    assertThat(Minimax.fiveWithin(board.play(move), moves - 1))
                            .as("%s in %s", move, board)
                            .isTrue();
                    found[moves]++;
                    break;
                }
            }
        }
        assertThat(found[3]).isPositive();
        assertThat(found[5]).isPositive();
    }

    @Test
    void aMoveDoesNotDependOnOtherSearches() throws Exception {
        List<Callable<Move>> questions = new ArrayList<>();
        List<Move> alone = new ArrayList<>();
        for (int seed = 0; seed < 15; seed++) {
            for (Level level : Level.values()) {
                Board board = SeededBoards.random(10 + seed, seed);
                long fixed = seed;
                questions.add(() -> engine.choose(board, level, fixed));
                alone.add(new Engine(EngineSettings.DEFAULT).choose(board, level, fixed));
            }
        }
        ExecutorService pool = Executors.newFixedThreadPool(6);
        try {
            List<Move> together = new ArrayList<>();
            for (Future<Move> answer : pool.invokeAll(questions)) {
                together.add(answer.get());
            }
            assertThat(together).isEqualTo(alone);
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void refusesAFinishedGame() {
        Board five = Notation.board("XXXXX./....../....../....../....../......");

        assertThatThrownBy(() -> engine.choose(five, Level.EASY, 0)).hasMessageContaining("the game is over");
    }

    private List<Move> choices(Board board, Level level) {
        return LongStream.range(0, 16)
                .mapToObj(seed -> engine.choose(board, level, seed))
                .distinct()
                .toList();
    }
}
