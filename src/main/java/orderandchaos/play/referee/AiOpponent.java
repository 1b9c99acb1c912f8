package orderandchaos.play.referee;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.review.Threat;
import orderandchaos.play.FaultLog;
import orderandchaos.play.SearchQueue;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Seat;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import org.jspecify.annotations.Nullable;

/** Makes the AI's moves. Its searches are budgeted in nodes, so a busy pool makes them later, not weaker. */
public final class AiOpponent {
    /** The rungs above it search as Perfect does, on some of their turns. */
    private static final int LAST_QUICK_RUNG = 8;

    /** An engine with threads of its own. */
    public record Thinker(Engine engine, SearchQueue<Question, Move> queue) {
        public static Thinker on(Executor threads, Engine engine) {
            return new Thinker(engine, new SearchQueue<>(threads));
        }
    }

    /** All that a move depends on. It is asked again after an undo. */
    record Question(Board board, Seat opponent, long seed) {}

    /** A position that the AI has been asked about. */
    private record Turn(long gameId, int revision) {}

    private final Database database;
    private final GameTable games;
    private final Referee referee;

    private final Searches searches;
    private final Thinker quick;
    private final Thinker deep;
    private final Executor commits;
    private final GameListener listener;
    private final Set<Turn> thinking = ConcurrentHashMap.newKeySet();

    private final FaultLog<Turn> faults = new FaultLog<>(AiOpponent.class);

    /** The moves that take a few milliseconds go to {@code quick}, so that they never wait for a long search. */
    public AiOpponent(
            Database database,
            GameTable games,
            Referee referee,
            Searches searches,
            Thinker quick,
            Thinker deep,
            Executor commits,
            GameListener listener) {
        this.database = database;
        this.games = games;
        this.referee = referee;

        this.searches = searches;
        this.quick = quick;
        this.deep = deep;
        this.commits = commits;
        this.listener = listener;
    }

    /** Takes up the turns that a restart, a failed write or a {@link SamePositions copied position} has left unanswered. */
    public void catchUp() {
        Set<Long> busy = thinking.stream().map(Turn::gameId).collect(Collectors.toSet());
        database.read(() -> games.awaitingAi().stream()
                        .filter(id -> !busy.contains(id))
                        .flatMap(id -> games.find(id).stream())
                        .filter(game -> !referee.holdsUpAi(game))
                        .toList())
                .forEach(this::consider);
    }

    /** Answers a committed game, if it is the AI's turn. */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage takes every failure.
    public void consider(Game game) {
        Turn turn = new Turn(game.id(), game.revision());
        if (game.awaitsAi() && thinking.add(turn)) {
            // Most searches are far quicker than a commit, so the few search threads do not wait for one.
            search(game, turn)
                    .thenAcceptAsync(found -> found.ifPresent(move -> play(turn, move)), commits)
                    .whenComplete((done, failure) -> finish(turn, failure));
        }
    }

    /** Finds nothing if the turn is over before it is reached, so undoing moves cannot pile up searches. */
    private CompletableFuture<Optional<Move>> search(Game game, Turn turn) {
        Thinker thinker = isQuick(game) ? quick : deep;
        Question question = new Question(game.board(), game.lineup().seat(game.mover()), game.seed());
        Optional<Move> known = thinker.queue().known(question);
        if (known.isPresent()) {
            return CompletableFuture.completedFuture(known);
        }
        long userId = game.lineup().players().get(0).userId();
        return searches.start(
                        thinker.queue().turnsOf(userId),
                        game.id(),
                        () -> database.read(() -> awaiting(turn))
                                .map(any -> thinker.queue().answer(question, () -> choose(thinker.engine(), game))))
                .thenApply(found -> found.flatMap(move -> move));
    }

    /** A four on the board is completed or blocked without a search. */
    private static boolean isQuick(Game game) {
        return game.lineup().level().filter(level -> level != Level.PERFECT).isPresent()
                || game.lineup()
                        .rung()
                        .filter(rung -> rung.number() <= LAST_QUICK_RUNG)
                        .isPresent()
                || !Threat.on(game.board()).isEmpty();
    }

    private static Move choose(Engine engine, Game game) {
        return game.lineup()
                .rung()
                .map(rung -> engine.choose(game.board(), rung, game.seed()))
                .orElseGet(
                        () -> engine.choose(game.board(), game.lineup().level().orElseThrow(), game.seed()));
    }

    /** Makes the move, unless the player has undone theirs, resigned, or has the position in a game against a person. */
    private void play(Turn turn, Move move) {
        database.write(() ->
                        awaiting(turn).filter(game -> !referee.holdsUpAi(game)).map(game -> referee.play(game, move)))
                .ifPresent(game -> listener.changed(game.id()));
    }

    private Optional<Game> awaiting(Turn turn) {
        return games.find(turn.gameId()).filter(game -> game.isLive() && game.revision() == turn.revision());
    }

    private void finish(Turn turn, @Nullable Throwable failure) {
        if (failure == null) {
            faults.worked(turn);
        } else {
            faults.failed(turn, "The AI could not move in game " + turn.gameId(), failure);
        }
        thinking.remove(turn);
    }
}
