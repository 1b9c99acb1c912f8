package orderandchaos.play.referee;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import orderandchaos.db.Database;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;

/** Runs the engine for live games. When a game ends, its searches are interrupted, and those that wait never start. */
public final class Searches implements EndingListener {
    private final Database database;
    private final GameTable games;

    /** The game of each search that waits or runs. */
    private final Map<FutureTask<?>, Long> open = new ConcurrentHashMap<>();

    public Searches(Database database, GameTable games) {
        this.database = database;
        this.games = games;
    }

    @Override
    public void ended(Game game) {
        database.afterCommit(() -> cancel(game.id()));
    }

    /** The answer is empty if the game ends first. */
    public <T> CompletableFuture<Optional<T>> start(Executor pool, long gameId, Supplier<T> search) {
        CompletableFuture<Optional<T>> answer = new CompletableFuture<>();
        FutureTask<Optional<T>> task =
                new FutureTask<>(() -> isLive(gameId) ? Optional.of(search.get()) : Optional.empty()) {
                    @Override
                    protected void set(Optional<T> found) {
                        super.set(found);
                        answer.complete(found);
                    }

                    @Override
                    protected void setException(Throwable fault) {
                        super.setException(fault);
                        // The engine stops in this way when it is interrupted, as it also is by a shutdown.
                        if (fault instanceof CancellationException || isCancelled()) {
                            answer.complete(Optional.empty());
                        } else {
                            answer.completeExceptionally(fault);
                        }
                    }

                    @Override
                    protected void done() {
                        open.remove(this);
                        if (isCancelled()) {
                            answer.complete(Optional.empty());
                        }
                    }
                };
        open.put(task, gameId);
        pool.execute(task);
        return answer;
    }

    /** Catches a game that ended just before its search was noted. */
    private boolean isLive(long gameId) {
        return database.read(() -> games.find(gameId)).filter(Game::isLive).isPresent();
    }

    private void cancel(long gameId) {
        open.forEach((search, itsGame) -> {
            if (itsGame == gameId) {
                search.cancel(true);
            }
        });
    }
}
