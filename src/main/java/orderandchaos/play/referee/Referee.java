package orderandchaos.play.referee;

import java.time.Clock;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.SamePositions;
import orderandchaos.play.game.Status;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Stores every move and every ending. Its methods run inside the caller's write, and each leaves the game's messages
 * outdated, so a crash between the commit and the redraw is repaired.
 */
public final class Referee {
    private final GameTable games;
    private final BoardMessageTable boardMessages;
    private final List<EndingListener> listeners = new CopyOnWriteArrayList<>();
    private final Clock clock;
    private final SamePositions samePositions;

    public Referee(GameTable games, BoardMessageTable boardMessages, Clock clock) {
        this.games = games;
        this.boardMessages = boardMessages;
        this.clock = clock;
        this.samePositions = new SamePositions(games);
    }

    /** Adds a listener. It hears of each ending after those added before it. */
    public void addListener(EndingListener listener) {
        listeners.add(listener);
    }

    public Result<Game> find(long gameId) {
        return Result.of(games.find(gameId), Because.UNKNOWN_GAME);
    }

    /** Reads a game that is known to exist, because a stored row refers to it and games are never deleted. */
    public Game stored(long gameId) {
        return games.stored(gameId);
    }

    public Result<Game> gameOf(long userId, long gameId) {
        return find(gameId).require(game -> game.sideOf(userId).isPresent(), Because.NOT_A_PLAYER);
    }

    /** The game, if it is live and the user plays in it. */
    public Result<Game> liveGameOf(long userId, long gameId) {
        return gameOf(userId, gameId)
                .require(game -> !awaitsSecondGame(game), Because.FIRST_GAME_OVER)
                .require(Game::isLive, Because.GAME_OVER);
    }

    /** The same, if the game still has that revision. */
    public Result<Game> liveGameOf(long userId, long gameId, int revision) {
        return liveGameOf(userId, gameId).require(game -> game.revision() == revision, Because.OLD_BOARD);
    }

    private boolean awaitsSecondGame(Game game) {
        return game.hasSecondGame()
                && games.secondAfter(game.id()).filter(Game::isLive).isPresent();
    }

    public Game play(Game game, Move move) {
        Game next = game.after(move, clock.instant());
        return switch (next.board().outcome()) {
            case FIVE -> finish(next, Ending.FIVE, Side.ORDER);
            case FULL -> finish(next, Ending.FULL_BOARD, Side.CHAOS);
            case OPEN, BLOCKED -> saveNewPosition(next);
        };
    }

    public Game takeBack(Game game, Side side) {
        return saveNewPosition(game.beforeLastMoveOf(side, clock.instant()));
    }

    /** Ends a live game that a side has resigned or let time out. Once its match is decided, leaving is no loss. */
    public Game forfeit(Game game, Side loser, Ending ending) {
        if (game.board().outcome() == Outcome.BLOCKED
                && (ending == Ending.TIMEOUT || game.setup().isMatch())) {
            // No five is possible any more, so Chaos wins whoever has run out of time or has left the match.
            return finish(game, Ending.BLOCKED, Side.CHAOS);
        }
        if (game.matchOutcome().isPresent()) {
            return finish(game, Ending.DECIDED, null);
        }
        return game.isUnderWay() ? finish(game, ending, loser.opponent()) : abort(game, loser);
    }

    /** Ends a game that a side has left before it was under way. */
    public Game abort(Game game, Side leaver) {
        games.abortedBy(game.id(), leaver);
        return finish(game, Ending.ABORTED, null);
    }

    /** Ends a live game without a result. */
    public Game stop(Game game) {
        return finish(game, Ending.STOPPED, null);
    }

    /** Marks a finished game as counting for nothing. */
    public Game voidGame(Game game) {
        Game voided = save(game.with(game.over().asVoided()));
        listeners.forEach(listener -> listener.voided(voided));
        return voided;
    }

    /** Marks a game in which the player has had help. */
    public Game assist(Game game) {
        return game.assisted() ? game : save(game.asAssisted());
    }

    /** Ends a game and tells the listeners. Every ending comes through here, so none is missed or counted twice. */
    public Game finish(Game game, Ending ending, @Nullable Side winner) {
        if (!game.isLive()) {
            throw new IllegalStateException("game " + game.id() + " has already ended");
        }
        Game over = save(game.with(Status.Over.by(ending, winner, clock.instant())));
        listeners.forEach(listener -> listener.ended(over));
        return over;
    }

    /** Whether the AI has to wait until the player's game against a person has left this position. */
    boolean holdsUpAi(Game game) {
        return samePositions.holdUp(game);
    }

    /** Of the games that now share a position, those against the AI become assisted. */
    private Game saveNewPosition(Game game) {
        List<Game> sharing = samePositions.of(game);
        sharing.stream().filter(twin -> twin.kind().isAgainstAi()).forEach(twin -> save(twin.asAssisted()));
        return save(!sharing.isEmpty() && game.kind().isAgainstAi() ? game.asAssisted() : game);
    }

    public Game save(Game game) {
        games.save(game);
        boardMessages.outdate(game.id(), clock.instant().plus(RedrawTracker.FIRST_RETRY));
        return game;
    }
}
