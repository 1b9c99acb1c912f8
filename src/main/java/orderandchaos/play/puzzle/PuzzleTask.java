package orderandchaos.play.puzzle;

import java.time.LocalDate;
import java.util.List;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.Judgement;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import org.jspecify.annotations.Nullable;

/** What a player can be set on the puzzle board. */
public sealed interface PuzzleTask permits PuzzleTask.Proven, Lesson {
    /** A puzzle from the book, which the solver judges. */
    sealed interface Proven extends PuzzleTask {
        /** Reads what {@link #text} writes; a puzzle without a day is for practice. */
        static Proven read(String text, @Nullable LocalDate day) {
            Puzzle puzzle = Puzzle.parse(text);
            return day == null ? new Practice(puzzle) : new Daily(day, puzzle);
        }

        Puzzle puzzle();

        /** The puzzle as it is stored. */
        default String text() {
            return puzzle().toString();
        }

        default String gradeName() {
            return puzzle().grade().name();
        }

        @Override
        default Board board() {
            return puzzle().board();
        }

        @Override
        default Judgement judge(Judge judge, Board board, Move move) {
            return judge.judge(puzzle(), board, move);
        }

        @Override
        default List<Move> solution(Judge judge) {
            return judge.solution(puzzle());
        }
    }

    record Daily(LocalDate day, Puzzle puzzle) implements Proven {}

    record Practice(Puzzle puzzle) implements Proven {}

    /** Where it starts; the player has the move. */
    Board board();

    /** May search, and so be slow. */
    Judgement judge(Judge judge, Board board, Move move);

    /** May search, and so be slow. */
    List<Move> solution(Judge judge);
}
