package orderandchaos.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import java.util.stream.Stream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.puzzle.Lookahead;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each lesson accepts exactly the moves that do what it asks. */
class LessonTest {
    @ParameterizedTest
    @EnumSource(names = {"MAKE_FIVE", "EITHER_SYMBOL"})
    void aFiveIsMadeAtOnce(Lesson lesson) {
        assertAnswers(lesson, Side.ORDER, after -> after.outcome() == Outcome.FIVE);
    }

    @ParameterizedTest
    @EnumSource
    void theAnswersAreTheBestMovesAndWin(Lesson lesson) {
        Board board = lesson.board();
        Engine engine = new Engine(EngineSettings.DEFAULT);

        assertThat(lesson.answers())
                .allMatch(answer -> engine.solve(board.play(answer), Engine.UNLIMITED)
                                .winner()
                                .orElseThrow()
                        == board.mover())
                .containsExactlyInAnyOrderElementsOf(
                        board.mover() == Side.ORDER
                                ? engine.distance(board, Engine.UNLIMITED).moves()
                                : engine.solveAllMoves(board, Engine.UNLIMITED).winningMoves());
    }

    @Test
    void theBlockIsTheOnlyMoveThatDoesNotLoseAtOnce() {
        assertAnswers(Lesson.BLOCK, Side.CHAOS, after -> !new Lookahead(1).seesWin(after));
    }

    @Test
    void theOpenFourIsTheOnlyMoveThatCannotBeAnswered() {
        assertAnswers(Lesson.OPEN_FOUR, Side.ORDER, new Lookahead(1)::seesWin);
    }

    @Test
    void thePoisonedCellLosesWithEitherSymbolAndTheOtherBlocksDoNot() {
        Board board = Lesson.POISONED_CELL.board();

        assertAnswers(
                Lesson.POISONED_CELL,
                Side.CHAOS,
                after -> threes(after) < threes(board) && !new Lookahead(1).seesWin(after));
        assertThat(Stream.of("d2X", "d2O").map(Notation::move).map(board::play)).allMatch(new Lookahead(1)::seesWin);
    }

    private static long threes(Board board) {
        return Line.ALL.stream()
                .filter(line -> Stream.of(Symbol.values())
                        .anyMatch(symbol -> Long.bitCount(line.bits() & board.bits(symbol)) >= 3
                                && (line.bits() & board.bits(symbol.opposite())) == 0))
                .count();
    }

    private static void assertAnswers(Lesson lesson, Side side, Predicate<Board> wanted) {
        Board board = lesson.board();
        assertThat(board.mover()).isEqualTo(side);
        assertThat(board.legalMoves().stream().filter(move -> wanted.test(board.play(move))))
                .containsExactlyInAnyOrderElementsOf(lesson.answers());
    }
}
