package orderandchaos.play.puzzle;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import orderandchaos.db.Database;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.Judgement;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.SearchQueue;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.play.puzzle.PuzzleAttempt.Stage;
import orderandchaos.play.puzzle.PuzzleAttempts.AttemptDetails;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/**
 * Judges and commits what a player does on a puzzle board. A move is committed together with its judgement, so no
 * attempt is ever stored as waiting, and nothing is shown of a move that has not counted.
 */
public final class PuzzleMoves {
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    /** A player's claim to act on an attempt as a message showed it. */
    public record Claim(long userId, Place place, long attemptId, int revision) {}

    /** Everyone who tries the same move in a puzzle shares one judgement. */
    private record Question(PuzzleTask task, Board board, Move move) {}

    private final Database database;
    private final PuzzleTable table;
    private final PuzzleAttempts attempts;
    private final PuzzleRecords records;
    private final Judge judge;
    private final Executor searches;
    private final SearchQueue<Question, Judgement> judgements;

    /** By player, so that however fast they click, each has one search queued at most. */
    private final Map<Long, CompletableFuture<Void>> judging = new ConcurrentHashMap<>();

    public PuzzleMoves(
            Database database,
            PuzzleTable table,
            PuzzleAttempts attempts,
            PuzzleRecords records,
            Judge judge,
            Executor searches) {
        this.database = database;
        this.table = table;
        this.attempts = attempts;
        this.records = records;
        this.judge = judge;
        this.searches = searches;
        this.judgements = new SearchQueue<>(searches);
    }

    /** A tap always marks, since a remembered symbol could cost a first try. The future completes when it has taken effect. */
    public Result<CompletableFuture<Void>> gesture(Claim claim, Gesture gesture) {
        return current(claim, Stage.PLAYING).then(details -> {
            PuzzleAttempt attempt = details.attempt();
            return gesture.on(attempt.board(), attempt.grid(), SymbolChoice.ASK)
                    .then(effect -> apply(claim, attempt, effect));
        });
    }

    public Result<CompletableFuture<Void>> retry(Claim claim) {
        return change(claim, Stage.REFUTED, PuzzleAttempt::retried);
    }

    /** Gives up, which is possible only after a wrong move. */
    public Result<CompletableFuture<Void>> reveal(Claim claim) {
        return current(claim, Stage.REFUTED)
                .map(AttemptDetails::attempt)
                .map(attempt -> search(claim, attempt, () -> attempt.revealed(judge)));
    }

    private Result<CompletableFuture<Void>> apply(Claim claim, PuzzleAttempt attempt, Gesture.Effect effect) {
        if (effect instanceof Gesture.Adjusted adjusted) {
            return change(claim, Stage.PLAYING, now -> now.with(adjusted.grid()));
        }
        Move move = ((Gesture.Moved) effect).move();
        Question question = new Question(attempt.task(), attempt.board(), move);
        Supplier<PuzzleAttempt> judged = () -> attempt.after(
                move, judgements.answer(question, () -> attempt.task().judge(judge, attempt.board(), move)));
        if (judgements.known(question).isPresent() && !judging.containsKey(attempt.playerId())) {
            PuzzleAttempt next = judged.get();
            return change(claim, Stage.PLAYING, now -> next);
        }
        return Result.ok(search(claim, attempt, judged));
    }

    /** While one search of the player's is under way, what else they ask for is dropped in its favour. */
    private CompletableFuture<Void> search(Claim claim, PuzzleAttempt attempt, Supplier<PuzzleAttempt> outcome) {
        return judging.computeIfAbsent(
                attempt.playerId(),
                player -> CompletableFuture.runAsync(
                        () -> {
                            try {
                                PuzzleAttempt next = outcome.get();
                                change(claim, attempt.stage(), now -> next);
                            } finally {
                                judging.remove(player);
                            }
                        },
                        searches));
    }

    private Result<CompletableFuture<Void>> change(Claim claim, Stage stage, UnaryOperator<PuzzleAttempt> change) {
        return database.write(() -> current(claim, stage).map(details -> {
            PuzzleAttempt next = change.apply(details.attempt());
            table.save(next);
            records.count(next);
            return DONE;
        }));
    }

    private Result<AttemptDetails> current(Claim claim, Stage stage) {
        return attempts.details(claim.userId(), claim.place(), claim.attemptId())
                .require(
                        details -> details.attempt().revision() == claim.revision()
                                && details.attempt().stage() == stage,
                        Because.OLD_PUZZLE_BOARD);
    }
}
