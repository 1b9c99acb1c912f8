package orderandchaos.play.learn;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Outlook;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.Throttle;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.SymbolChoices;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;

/**
 * Analyses positions and plays them out, on a thread that no live game uses. Nothing of it is stored or counted. The
 * guard is asked at every step, since a live game may reach a position at any time.
 */
public final class Analyses {
    static final int SEARCHES_PER_USER_PER_MINUTE = 40;
    static final int LONGEST_QUEUE = 30;
    private static final int ANSWERS_KEPT = 200;

    /** What there is to show of a study. */
    public sealed interface Sheet {
        Study study();
    }

    /** The outlook is of the study's present position, and its line ends before any that is guarded. */
    public record Analysed(Study study, Outlook outlook) implements Sheet {}

    /**
     * A study in which the engine answers the side that had the move at the start.
     *
     * @param par the distance at the start, which is what best play achieves
     */
    public record PlayedOut(Study study, Distance par) implements Sheet {}

    private final Transactions transactions;
    private final PlayerStore players;
    private final SymbolChoices symbols;
    private final FairPlay fairPlay;
    private final Engine engine;
    private final Executor thread;
    private final Turnstile turnstile;
    private final AsyncCache<Board, Outlook> outlooks = cache();
    private final AsyncCache<Board, Move> replies = cache();

    public Analyses(
            Transactions transactions,
            SymbolChoices symbols,
            FairPlay fairPlay,
            Engine engine,
            Executor thread,
            Clock clock) {
        this.transactions = transactions;
        this.players = symbols.players();
        this.symbols = symbols;
        this.fairPlay = fairPlay;
        this.engine = engine;
        this.thread = thread;
        this.turnstile = new Turnstile(
                LONGEST_QUEUE,
                Because.ANALYSIS_QUEUE_FULL,
                new Throttle(Refusal.Rate.ANALYSES, SEARCHES_PER_USER_PER_MINUTE, Duration.ofMinutes(1), clock));
    }

    /** The study of typed moves from a typed position, if they can be played there and leave a game to analyse. */
    public static Result<Study> typed(Board start, List<Move> moves) {
        Result<Study> study = unfinished(new Study(start, List.of()));
        for (Move move : moves) {
            study = study.require(before -> before.board().isEmpty(move.cell()), new Refusal.CellTaken(move.cell()))
                    .then(before -> unfinished(before.after(move)));
        }
        return study;
    }

    public Result<CompletableFuture<Result<Sheet>>> analyse(long userId, Study study) {
        Guard guard = guardAgainst(userId);
        return Result.ok(study.board())
                .unless(guard::objectionTo)
                .then(board -> outlook(userId, board))
                .map(search -> search.thenApply(found -> Result.ok(new Analysed(
                        study,
                        new Outlook(
                                found.board(),
                                found.distance(),
                                found.worths(),
                                found.best(),
                                guard.cut(found.board(), found.line()))))));
    }

    /** Adds the engine's answer if one is due. The later refusal is for an answer that reaches a guarded position. */
    public Result<CompletableFuture<Result<Sheet>>> playOut(long userId, Study study) {
        Guard guard = guardAgainst(userId);
        return Result.ok(study)
                .unless(any -> guard.objectionTo(study.start(), study.board()))
                .then(any -> outlook(userId, study.start()))
                .then(outlook -> answered(userId, study)
                        .map(answer -> answer.thenCombine(
                                outlook,
                                (next, atStart) -> Result.<Sheet>ok(new PlayedOut(next, atStart.distance()))
                                        .unless(any -> guard.objectionTo(next.board())))));
    }

    /** The choice is the same as in the person's games and puzzles. */
    public void choose(Person person, Place place, SymbolChoice choice) {
        transactions.run(() -> symbols.save(players.enrol(person, place.serverId()), choice));
    }

    private static Result<Study> unfinished(Study study) {
        Outcome outcome = study.board().outcome();
        return Result.ok(study)
                .require(any -> outcome != Outcome.FIVE, Because.POSITION_HAS_FIVE)
                .require(any -> outcome != Outcome.FULL, Because.POSITION_IS_FULL);
    }

    private Guard guardAgainst(long userId) {
        return transactions.read(() -> fairPlay.against(players.byUser(userId, 0)));
    }

    private Result<CompletableFuture<Outlook>> outlook(long userId, Board board) {
        return search(userId, outlooks, board, () -> Outlook.on(board, engine));
    }

    /** The seed is fixed, so that a move which is taken back and made again gets the same answer. */
    private Result<CompletableFuture<Study>> answered(long userId, Study study) {
        Board board = study.board();
        if (board.outcome() != Outcome.OPEN || board.mover() == study.start().mover()) {
            return Result.ok(CompletableFuture.completedFuture(study));
        }
        return search(userId, replies, board, () -> engine.choose(board, Level.PERFECT, 0))
                .map(reply -> reply.thenApply(study::after));
    }

    /** An answer that is kept, or already being searched for, counts against no limit. */
    private <T> Result<CompletableFuture<T>> search(
            long userId, AsyncCache<Board, T> kept, Board board, Supplier<T> search) {
        CompletableFuture<T> known = kept.getIfPresent(board);
        if (known != null) {
            return Result.ok(known);
        }
        return turnstile.admit(
                userId, ahead -> kept.get(board, (key, unused) -> CompletableFuture.supplyAsync(search, thread)));
    }

    private static <T> AsyncCache<Board, T> cache() {
        return Caffeine.newBuilder()
                .maximumSize(ANSWERS_KEPT)
                .executor(Runnable::run)
                .buildAsync();
    }
}
