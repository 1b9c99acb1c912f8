package orderandchaos.play.referee;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.play.FaultLog;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.GameTable;
import orderandchaos.rules.Move;
import org.jspecify.annotations.Nullable;

/** Makes the AI's moves. Its searches are budgeted in nodes, so a busy pool makes them later, not weaker. */
public final class AiOpponent {

    /** A position that the AI has been asked about. */
    private record Turn(long gameId, int revision) {}

    private final Database database;
    private final GameTable games;
    private final Referee referee;
    private final Engine engine;
    private final Searches searches;
    private final Executor pool;
    private final Executor commits;
    private final GameListener listener;
    private final Set<Turn> thinking = ConcurrentHashMap.newKeySet();

    private final FaultLog<Turn> faults = new FaultLog<>(AiOpponent.class);

    public AiOpponent(
            Database database,
            GameTable games,
            Referee referee,
            Engine engine,
            Searches searches,
            Executor pool,
            Executor commits,
            GameListener listener) {
        this.database = database;
        this.games = games;
        this.referee = referee;
        this.engine = engine;
        this.searches = searches;
        this.pool = pool;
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
    @SuppressWarnings("FutureReturnValueIgnored")
    public // The last stage takes every failure.
    void consider(Game game) {
        Turn turn = new Turn(game.id(), game.revision());
        if (game.awaitsAi() && thinking.add(turn)) {
            // Most searches are far quicker than a commit, so the few search threads do not wait for one.
            searches.start(pool, game.id(), () -> choose(game))
                    .thenAcceptAsync(found -> found.ifPresent(move -> play(turn, move)), commits)
                    .whenComplete((done, failure) -> finish(turn, failure));
        }
    }

    private Move choose(Game game) {
        return game.lineup()
                .rung()
                .map(rung -> engine.choose(game.board(), rung, game.seed()))
                .orElseGet(
                        () -> engine.choose(game.board(), game.lineup().level().orElseThrow(), game.seed()));
    }

    /** Makes the move, unless the player has undone theirs, resigned, or has the position in a game against a person. */
    private void play(Turn turn, Move move) {
        database.write(() -> games.find(turn.gameId())
                        .filter(game -> game.isLive() && game.revision() == turn.revision())
                        .filter(game -> !referee.holdsUpAi(game))
                        .map(game -> referee.play(game, move)))
                .ifPresent(game -> listener.changed(game.id()));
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
