package orderandchaos.play.analysis;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Outlook;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.SearchQueue;
import orderandchaos.play.Throttle;
import orderandchaos.play.action.SymbolChoices;
import orderandchaos.play.coach.FairPlay;
import orderandchaos.play.coach.GuardedPositions;
import orderandchaos.play.coach.JobLimiter;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;

/**
 * Analyses positions and plays them out, on a thread that no live game uses. Nothing of it is stored or counted. The
 * guard is asked at every step, since a live game may reach a position at any time.
 */
public final class Analyses {
    static final int SEARCHES_PER_USER_PER_MINUTE = 40;

    /** What there is to show of a variation. */
    public sealed interface Analysis {
        Variation variation();
    }

    /** The outlook is of the variation's present position, and its line ends before any that is guarded. */
    public record Analysed(Variation variation, Outlook outlook) implements Analysis {}

    /**
     * A variation in which the engine answers the side that had the move at the start.
     *
     * @param par the distance at the start, which is what best play achieves
     */
    public record PlayedOut(Variation variation, Distance par) implements Analysis {}

    private final Database database;
    private final PlayerTable players;
    private final SymbolChoices symbols;
    private final FairPlay fairPlay;
    private final Engine engine;

    private final JobLimiter limiter;
    private final SearchQueue<Board, Outlook> outlooks;
    private final SearchQueue<Board, Move> replies;

    public Analyses(
            Database database, SymbolChoices symbols, FairPlay fairPlay, Engine engine, Executor thread, Clock clock) {
        this.database = database;
        this.players = symbols.players();
        this.symbols = symbols;
        this.fairPlay = fairPlay;
        this.engine = engine;
        this.outlooks = new SearchQueue<>(thread);
        this.replies = new SearchQueue<>(thread);
        this.limiter = new JobLimiter(
                Because.ANALYSIS_QUEUE_FULL,
                new Throttle(Refusal.Rate.ANALYSES, SEARCHES_PER_USER_PER_MINUTE, Duration.ofMinutes(1), clock));
    }

    /** The variation of typed moves from a typed position, if they can be played there and leave a game to analyse. */
    public static Result<Variation> typed(Board start, List<Move> moves) {
        Result<Variation> variation = unfinished(new Variation(start, List.of()));
        for (Move move : moves) {
            variation = variation
                    .require(before -> before.board().isEmpty(move.cell()), new Refusal.CellTaken(move.cell()))
                    .then(before -> unfinished(before.after(move)));
        }
        return variation;
    }

    public Result<CompletableFuture<Result<Analysis>>> analyse(long userId, Variation variation) {
        GuardedPositions guard = guardAgainst(userId);
        return Result.ok(variation.board())
                .unless(guard::objectionTo)
                .then(board -> outlook(userId, board))
                .map(search -> search.thenApply(found -> Result.ok(new Analysed(
                        variation,
                        new Outlook(
                                found.board(),
                                found.distance(),
                                found.worths(),
                                found.best(),
                                guard.cut(found.board(), found.line()))))));
    }

    /** Adds the engine's answer if one is due. The later refusal is for an answer that reaches a guarded position. */
    public Result<CompletableFuture<Result<Analysis>>> playOut(long userId, Variation variation) {
        GuardedPositions guard = guardAgainst(userId);
        return Result.ok(variation)
                .unless(any -> guard.objectionTo(variation.start(), variation.board()))
                .then(any -> outlook(userId, variation.start()))
                .then(outlook -> answered(userId, variation)
                        .map(answer -> answer.thenCombine(
                                outlook,
                                (next, atStart) -> Result.<Analysis>ok(new PlayedOut(next, atStart.distance()))
                                        .unless(any -> guard.objectionTo(next.board())))));
    }

    /** The choice is the same as in the person's games and puzzles. */
    public void choose(Person person, Place place, SymbolChoice choice) {
        database.run(() -> symbols.save(players.enrol(person, place.serverId()), choice));
    }

    private static Result<Variation> unfinished(Variation variation) {
        Outcome outcome = variation.board().outcome();
        return Result.ok(variation)
                .require(any -> outcome != Outcome.FIVE, Because.POSITION_HAS_FIVE)
                .require(any -> outcome != Outcome.FULL, Because.POSITION_IS_FULL);
    }

    private GuardedPositions guardAgainst(long userId) {
        return database.read(() -> fairPlay.against(players.byUser(userId, 0)));
    }

    private Result<CompletableFuture<Outlook>> outlook(long userId, Board board) {
        return search(userId, outlooks, board, () -> Outlook.on(board, engine));
    }

    /** The seed is fixed, so that a move which is taken back and made again gets the same answer. */
    private Result<CompletableFuture<Variation>> answered(long userId, Variation variation) {
        Board board = variation.board();
        if (board.outcome() != Outcome.OPEN
                || board.mover() == variation.start().mover()) {
            return Result.ok(CompletableFuture.completedFuture(variation));
        }
        return search(userId, replies, board, () -> engine.choose(board, Level.PERFECT, 0))
                .map(reply -> reply.thenApply(variation::after));
    }

    /** An answer that is kept, or that the user is already waiting for, counts against no limit. */
    private <T> Result<CompletableFuture<T>> search(
            long userId, SearchQueue<Board, T> queue, Board board, Supplier<T> search) {
        return queue.expected(userId, board)
                .map(Result::ok)
                .orElseGet(() -> limiter.admit(userId, ahead -> queue.ask(userId, board, search)));
    }
}
