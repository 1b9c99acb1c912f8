package orderandchaos.play.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.Judgement;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/**
 * A player's work on one task, through all their tries.
 *
 * @param revision rises whenever the position or the stage changes
 * @param moves the right moves so far with their answers, or the solution once it is revealed
 * @param refutation while {@link Stage#REFUTED}, the wrong move and what follows it; once {@link Stage#REVEALED}, a
 *     tempting wrong first move and what follows that, if there is one to tell
 */
public record PuzzleAttempt(
        long id,
        long playerId,
        PuzzleTask task,
        int revision,
        Stage stage,
        List<Move> moves,
        List<Move> refutation,
        int misses,
        Grid grid) {
    public enum Stage {
        PLAYING,
        REFUTED,
        SOLVED,
        /** The player gave up and was shown the solution. */
        REVEALED
    }

    public PuzzleAttempt {
        moves = List.copyOf(moves);
        refutation = List.copyOf(refutation);
    }

    public boolean isFinished() {
        return stage == Stage.SOLVED || stage == Stage.REVEALED;
    }

    boolean isSolvedAtFirstTry() {
        return stage == Stage.SOLVED && misses == 0;
    }

    /** Every move that is on show. */
    public List<Move> line() {
        return stage == Stage.REVEALED ? moves : joined(moves, refutation);
    }

    public Board board() {
        return task.board().play(line());
    }

    public Optional<Move> lastMove() {
        return line().stream().reduce((earlier, later) -> later);
    }

    PuzzleAttempt with(Grid next) {
        return new PuzzleAttempt(id, playerId, task, revision, stage, moves, refutation, misses, next);
    }

    PuzzleAttempt after(Move move, Judgement judgement) {
        List<Move> played = joined(List.of(move), judgement.sequel());
        return switch (judgement.kind()) {
            case RIGHT -> next(Stage.PLAYING, joined(moves, played), List.of(), misses);
            case SOLVED -> next(Stage.SOLVED, joined(moves, played), List.of(), misses);
            case WRONG -> next(Stage.REFUTED, moves, played, misses + 1);
        };
    }

    /** Takes back the wrong move only. */
    public PuzzleAttempt retried() {
        return next(Stage.PLAYING, moves, List.of(), misses);
    }

    public PuzzleAttempt revealed(Judge judge) {
        List<Move> trap = task instanceof PuzzleTask.Proven proven ? judge.trap(proven.puzzle()) : List.of();
        return next(Stage.REVEALED, task.solution(judge), trap, misses);
    }

    PuzzleAttempt afresh() {
        return next(Stage.PLAYING, List.of(), List.of(), 0).with(Grid.START);
    }

    private PuzzleAttempt next(Stage nextStage, List<Move> nextMoves, List<Move> nextRefutation, int nextMisses) {
        // The grid stays where the player has put it. Even following the reply would lead it to the answer.
        return new PuzzleAttempt(
                id, playerId, task, revision + 1, nextStage, nextMoves, nextRefutation, nextMisses, grid.unmarked());
    }

    private static List<Move> joined(List<Move> first, List<Move> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
