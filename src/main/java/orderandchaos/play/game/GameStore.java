package orderandchaos.play.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.play.Place;
import orderandchaos.rules.Side;

/** Games as stored. */
public interface GameStore {
    Game add(Setup setup, long seed, Instant now, Status.Live status);

    Optional<Game> find(long gameId);

    /** Reads a game that is known to exist, because a stored row refers to it and games are never deleted. */
    default Game stored(long gameId) {
        return find(gameId).orElseThrow();
    }

    /** Game 2 of the match that this game opened, once it has begun. */
    Optional<Game> secondAfter(long firstGameId);

    /** The first save of a finished game gives it its place in the order of endings. */
    void save(Game game);

    /** The player's live games, newest first. */
    List<Game> liveOf(long playerId);

    int countLiveOf(long playerId);

    /** The other live games of this one's players that have as many stones. */
    List<Game> liveBeside(Game game);

    /** Whether the player has begun a game against the AI before that one. */
    boolean hasPlayedAiBefore(long playerId, long gameId);

    /** Notes who left a game that is being aborted. */
    void abortedBy(long gameId, Side side);

    /** When the player has aborted games as Chaos that {@link Setup#canBeDodged can be dodged}, since then, earliest first. */
    List<Instant> dodgesOf(long playerId, Instant since);

    /** Rated games between the two that started since then, apart from those that ended without a winner. A match is one game, and a binding one none. */
    int countRatedBetween(long playerId, long otherId, Instant since);

    List<Long> awaitingAi();

    /** The games whose {@link Timer#alarm} has come, earliest first. */
    List<Long> alarmed(Instant now, int limit);

    /** Moves every deadline later, but leaves nobody more than a whole move's time. */
    void postponeDeadlines(Duration by, Instant now);

    /** The same for one game, if it is live. */
    void postponeDeadline(long gameId, Duration by, Instant now);

    /** The live games whose mover has their board in such a place. */
    List<Long> awaitingMoveIn(Predicate<Place> places);

    /** The last moment at which the clocks are known to have been running. */
    Optional<Instant> lastHeartbeat();

    void heartbeat(Instant now);


    /** The number of the player's game that ended last, of those in which a move was made. */
    Optional<Long> latestFinishedOf(long playerId);
}
