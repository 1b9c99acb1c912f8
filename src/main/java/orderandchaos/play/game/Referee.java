package orderandchaos.play.game;

import java.time.Clock;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * The only way in which a stored game changes. Its methods run inside the caller's write, and each leaves the game's
 * copies outdated, so a crash between the commit and the redraw is repaired.
 */
public final class Referee {
    private final GameStore games;
    private final CopyStore copies;
    private final Scorekeeper scorekeeper;
    private final Clock clock;

    public Referee(GameStore games, CopyStore copies, Scorekeeper scorekeeper, Clock clock) {
        this.games = games;
        this.copies = copies;
        this.scorekeeper = scorekeeper;
        this.clock = clock;
    }

    public Result<Game> find(long gameId) {
        return Result.of(games.find(gameId), Because.UNKNOWN_GAME);
    }

    /** A game that something stored refers to; games are never deleted. */
    Game stored(long gameId) {
        return games.find(gameId).orElseThrow();
    }

    Result<Game> gameOf(long userId, long gameId) {
        return find(gameId).require(game -> game.sideOf(userId).isPresent(), Because.NOT_A_PLAYER);
    }

    /** The game, if it is live and the user plays in it. */
    public Result<Game> liveGameOf(long userId, long gameId) {
        return gameOf(userId, gameId).require(Game::isLive, Because.GAME_OVER);
    }

    Game play(Game game, Move move) {
        Game next = game.after(move, clock.instant());
        return switch (next.board().outcome()) {
            case FIVE -> finish(next, Ending.FIVE, Side.ORDER);
            case FULL -> finish(next, Ending.FULL_BOARD, Side.CHAOS);
            case OPEN, BLOCKED -> save(next);
        };
    }

    Game takeBack(Game game, Side side) {
        return save(game.beforeLastMoveOf(side, clock.instant()));
    }

    /** Ends a live game that a side has resigned or let time out. */
    public Game forfeit(Game game, Side loser, Ending ending) {
        if (ending == Ending.TIMEOUT && game.board().outcome() == Outcome.BLOCKED) {
            // Chaos has won on the board, and need not stay to say so.
            return finish(game, Ending.BLOCKED, Side.CHAOS);
        }
        return game.isUnderWay() ? finish(game, ending, loser.opponent()) : finish(game, Ending.ABORTED, null);
    }

    /** Ends a live game without a result. */
    public Game stop(Game game) {
        return finish(game, Ending.STOPPED, null);
    }

    /** Marks a finished game as counting for nothing. The caller recomputes the standings. */
    public Game annul(Game game) {
        return save(game.with(game.over().asVoided()));
    }

    /** Marks a game in which the player has had help. */
    public Game assist(Game game) {
        return game.assisted() ? game : save(game.asAssisted());
    }

    /** Every ending comes through here, so result, stats and ratings are stored together or not at all. */
    Game finish(Game game, Ending ending, @Nullable Side winner) {
        if (!game.isLive()) {
            throw new IllegalStateException("game " + game.id() + " has already ended");
        }
        Game over = save(game.with(new Status.Over(ending, winner, clock.instant(), false, null, false)));
        if (over.counts()) {
            scorekeeper.count(over);
        }
        return over;
    }

    Game save(Game game) {
        games.save(game);
        copies.outdate(game.id(), clock.instant().plus(Copies.FIRST_RETRY));
        return game;
    }
}
