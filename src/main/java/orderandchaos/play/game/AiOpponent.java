package orderandchaos.play.game;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import orderandchaos.engine.Engine;
import orderandchaos.play.StorageUnavailableException;
import orderandchaos.play.Transactions;
import orderandchaos.rules.Move;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the AI's moves. Its searches are budgeted in nodes, so a busy pool makes them later, not weaker. */
public final class AiOpponent {
    private static final Logger LOG = LoggerFactory.getLogger(AiOpponent.class);

    /** A position that the AI has been asked about. */
    private record Turn(long gameId, int revision) {}

    private final Transactions transactions;
    private final GameStore games;
    private final Referee referee;
    private final Engine engine;
    private final Executor pool;
    private final GameListener listener;
    private final Set<Turn> thinking = ConcurrentHashMap.newKeySet();

    /** Turns whose fault has been logged, and need not be again at every try. */
    private final Set<Turn> failing = ConcurrentHashMap.newKeySet();

    public AiOpponent(
            Transactions transactions,
            GameStore games,
            Referee referee,
            Engine engine,
            Executor pool,
            GameListener listener) {
        this.transactions = transactions;
        this.games = games;
        this.referee = referee;
        this.engine = engine;
        this.pool = pool;
        this.listener = listener;
    }

    /** Takes up the turns that a restart or a failed write left unanswered. */
    public void catchUp() {
        Set<Long> busy = thinking.stream().map(Turn::gameId).collect(Collectors.toSet());
        transactions
                .read(() -> games.awaitingAi().stream()
                        .filter(id -> !busy.contains(id))
                        .flatMap(id -> games.find(id).stream())
                        .toList())
                .forEach(this::consider);
    }

    /** Answers a committed game, if it is the AI's turn. */
    void consider(Game game) {
        Turn turn = new Turn(game.id(), game.revision());
        if (game.awaitsAi() && thinking.add(turn)) {
            pool.execute(() -> {
                try {
                    answer(game);
                    failing.remove(turn);
                } catch (StorageUnavailableException e) {
                    LOG.debug("The AI's move in game {} has to wait for the database", game.id());
                } catch (RuntimeException | Error e) {
                    if (failing.add(turn)) {
                        LOG.error("The AI could not move in game {}", game.id(), e);
                    }
                } finally {
                    thinking.remove(turn);
                }
            });
        }
    }

    private void answer(Game asked) {
        Move move = engine.choose(asked.board(), asked.lineup().level().orElseThrow(), asked.seed());
        // The player may have undone their move or resigned during the search.
        transactions
                .write(() -> games.find(asked.id())
                        .filter(game -> game.isLive() && game.revision() == asked.revision())
                        .map(game -> referee.play(game, move)))
                .ifPresent(game -> listener.changed(game.id()));
    }
}
