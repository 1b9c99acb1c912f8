package orderandchaos.play.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.Judgement;
import orderandchaos.engine.puzzle.Lookahead;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/** The first game: one-move positions, in the order in which they are taught. */
public enum Lesson implements PuzzleTask {
    MAKE_FIVE(".O.... / ...... / OXXXX. / ...... / ...... / ......", "f3X"),
    EITHER_SYMBOL("O...X. / .O..X. / ....X. / ...O.. / .X..O. / ......", "c3O"),
    BLOCK("..X... / ..X... / .X.O.. / ..X... / .OX... / ......", "c3O"),
    OPEN_FOUR("...... / .X.... / ....X. / .O.OO. / ...... / ..X...", "c4O"),
    POISONED_CELL("...X.. / XXX..O / ..OOX. / .X.O.. / ..XO.. / X.....", "d6X e2O");

    /** Enough to block a four, or to complete one. */
    private static final Lookahead REPLY = new Lookahead(1);

    private final String position;
    private final String answers;

    Lesson(String position, String answers) {
        this.position = position;
        this.answers = answers;
    }

    public Optional<Lesson> next() {
        return Stream.of(values()).filter(other -> other.compareTo(this) > 0).findFirst();
    }

    @Override
    public Board board() {
        return Notation.board(position);
    }

    /** The answers are Order's quickest wins, or all the moves that save Chaos. */
    @Override
    public Judgement judge(Judge judge, Board board, Move move) {
        if (answers().contains(move)) {
            return Judgement.of(Judgement.Kind.SOLVED);
        }
        Board after = board.play(move);
        return new Judgement(Judgement.Kind.WRONG, after.outcome().isOver() ? List.of() : List.of(REPLY.best(after)));
    }

    @Override
    public List<Move> solution(Judge judge) {
        return answers().subList(0, 1);
    }

    List<Move> answers() {
        return Stream.of(answers.split(" ", -1)).map(Notation::move).toList();
    }
}
