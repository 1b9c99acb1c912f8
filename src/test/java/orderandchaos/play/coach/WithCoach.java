package orderandchaos.play.coach;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.analysis.Analyses;
import orderandchaos.play.analysis.Analyses.Analysis;
import orderandchaos.play.analysis.Variation;
import orderandchaos.play.player.Person;
import orderandchaos.play.puzzle.PuzzleAttempts;
import orderandchaos.play.puzzle.PuzzleTable;
import orderandchaos.play.review.Reviews;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.BeforeEach;

/** Hints, reviews and analyses behind one guard. */
public abstract class WithCoach extends WithPlay {
    static final PuzzleBook BOOK = PuzzleBook.shipped();

    Hints hints;
    Reviews reviews;
    Analyses analyses;
    PuzzleTable puzzles;
    PuzzleAttempts attempts;

    @BeforeEach
    void wire() {
        puzzles = play.tables.puzzles;
        attempts = play.puzzleAttempts;
        hints = play.hints;
        reviews = play.reviews;
        analyses = play.analyses;
    }

    static Variation study(String moves) {
        return new Variation(Board.EMPTY, Notation.game(moves));
    }

    public Result<?> analyse(Person asker, Board board) {
        return analyses.analyse(asker.userId(), new Variation(board, List.of()));
    }

    Result<?> analyse(Person asker, String moves) {
        return analyses.analyse(asker.userId(), study(moves));
    }

    Result<Analysis> searched(Result<CompletableFuture<Result<Analysis>>> asked) {
        CompletableFuture<Result<Analysis>> search = ok(asked);
        think();
        return search.join();
    }
}
