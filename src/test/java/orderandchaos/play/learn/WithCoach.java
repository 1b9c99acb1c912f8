package orderandchaos.play.learn;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.Person;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.SymbolChoices;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.store.HouseRulesTable;
import orderandchaos.store.PuzzleTable;
import orderandchaos.store.ReviewTable;
import org.junit.jupiter.api.BeforeEach;

/** Hints, reviews and analyses behind one guard. */
abstract class WithCoach extends WithPlay {
    static final PuzzleBook BOOK = PuzzleBook.shipped();

    Hints hints;
    Reviews reviews;
    Analyses analyses;
    PuzzleTable puzzles;
    PuzzleAttempts attempts;

    @BeforeEach
    void wire() {
        ReviewTable table = new ReviewTable(database);
        HouseRulesTable rules = new HouseRulesTable(database);
        puzzles = new PuzzleTable(database);
        PuzzleRecords records = new PuzzleRecords(puzzles, clock);
        FairPlay fairPlay = new FairPlay(gameTable, table, records, BOOK);
        attempts = new PuzzleAttempts(database, puzzles, players, rules, records, BOOK);
        hints = new Hints(database, gameTable, referee, engine, searches::add, fairPlay);
        reviews = new Reviews(database, gameTable, table, copyTable, players, rules, fairPlay);
        analyses = new Analyses(
                database, new SymbolChoices(players, gameTable, copies), fairPlay, engine, searches::add, clock);
    }

    static Study study(String moves) {
        return new Study(Board.EMPTY, Notation.game(moves));
    }

    Result<?> analyse(Person asker, Board board) {
        return analyses.analyse(asker.userId(), new Study(board, List.of()));
    }

    Result<?> analyse(Person asker, String moves) {
        return analyses.analyse(asker.userId(), study(moves));
    }

    Result<Analyses.Sheet> searched(Result<CompletableFuture<Result<Analyses.Sheet>>> asked) {
        CompletableFuture<Result<Analyses.Sheet>> search = ok(asked);
        think();
        return search.join();
    }
}
