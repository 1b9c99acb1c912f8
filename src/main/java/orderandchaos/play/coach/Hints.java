package orderandchaos.play.coach;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.engine.review.Hint;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.SearchQueue;
import orderandchaos.play.Throttle;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.referee.Searches;
import orderandchaos.rules.Board;
import orderandchaos.rules.Symmetry;

/** Gives hints in games that one person plays alone. Each user has at most one under way, which bounds the queue. */
public final class Hints {
    static final int SEARCHES_PER_USER_PER_MINUTE = 20;

    private final Database database;
    private final GameTable games;
    private final Referee referee;
    private final Engine engine;
    private final Searches searches;
    private final SearchQueue<Board, Hint> queue;
    private final Throttle throttle;
    private final FairPlay fairPlay;
    private final Set<Long> waiting = ConcurrentHashMap.newKeySet();

    public Hints(
            Database database,
            GameTable games,
            Referee referee,
            Engine engine,
            Searches searches,
            Executor pool,
            FairPlay fairPlay,
            Clock clock) {
        this.database = database;
        this.games = games;
        this.referee = referee;
        this.engine = engine;
        this.fairPlay = fairPlay;
        this.searches = searches;
        this.queue = new SearchQueue<>(pool);
        this.throttle = new Throttle(Refusal.Rate.HINTS, SEARCHES_PER_USER_PER_MINUTE, Duration.ofMinutes(1), clock);
    }

    /** The game, if the user may have a hint in it. */
    public Result<Game> check(long userId, long gameId, int revision) {
        return database.read(() -> turnOf(userId, gameId, revision)
                .unless(game -> inSamePosition(game).map(other -> new Refusal.OwnGame(other.id())))
                .unless(game -> fairPlay.againstMoverOf(game).objectionTo(game.board()))
                .require(game -> !waiting.contains(userId), Because.HINT_ON_ITS_WAY));
    }

    /**
     * Starts the search, once a game against the AI is stored as assisted. It finds nothing if the game ends first. The
     * caller redraws the game.
     */
    public Result<CompletableFuture<Optional<Hint>>> search(long userId, long gameId, int revision) {
        // The guard reads every live rated game, which must not hold up the writer.
        return check(userId, gameId, revision)
                .unless(game -> queue.known(game.board()).isPresent() ? Optional.empty() : throttle.use(userId))
                .then(cleared -> database.write(() -> turnOf(userId, gameId, revision)
                        .map(game -> game.helpNeedsConsent() ? referee.assist(game) : game)))
                .map(game -> hint(userId, gameId, game.board()));
    }

    private CompletableFuture<Optional<Hint>> hint(long userId, long gameId, Board board) {
        Optional<Hint> known = queue.known(board);
        if (known.isPresent()) {
            return CompletableFuture.completedFuture(known);
        }
        waiting.add(userId);
        return searches.start(queue.turnsOf(userId), gameId, () -> queue.answer(board, () -> Hint.on(board, engine)))
                .whenComplete((hint, failure) -> waiting.remove(userId));
    }

    private Result<Game> turnOf(long userId, long gameId, int revision) {
        return referee.liveGameOf(userId, gameId)
                .require(game -> !game.kind().isBetweenPeople(), Because.NO_HINTS_BETWEEN_PEOPLE)
                .require(game -> game.revision() == revision, Because.OLD_BOARD)
                .require(game -> game.awaits(userId), Because.NOT_YOUR_TURN);
    }

    /** Another of the mover's games, of any kind and length, that stands at the very same position. */
    private Optional<Game> inSamePosition(Game game) {
        Board position = Symmetry.canonical(game.board());
        return games.liveOf(game.lineup().player(game.mover()).orElseThrow().id()).stream()
                .filter(other -> other.id() != game.id()
                        && Symmetry.canonical(other.board()).equals(position))
                .findFirst();
    }
}
