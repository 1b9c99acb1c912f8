package orderandchaos.play.action;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import orderandchaos.db.Database;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.board.Click;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.play.referee.AiOpponent;
import orderandchaos.play.referee.Referee;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** Judges and commits what players do in a live game. The caller draws the game that it gets back. */
public final class LiveGames {
    private final Database database;
    private final GameTable games;
    private final PlayerTable players;
    private final Referee referee;
    private final BoardMessages boardMessages;
    private final SymbolChoices symbols;
    private final AiOpponent ai;
    private final Throttle resignations;

    public LiveGames(
            Database database,
            GameTable games,
            PlayerTable players,
            Referee referee,
            BoardMessages boardMessages,
            SymbolChoices symbols,
            AiOpponent ai,
            PlaySettings limits,
            Clock clock) {
        this.database = database;
        this.games = games;
        this.players = players;
        this.referee = referee;
        this.boardMessages = boardMessages;
        this.symbols = symbols;
        this.ai = ai;
        this.resignations = limits.throttle(Refusal.Rate.RESIGNATIONS, clock);
    }

    /** The user's live games: those that await their move first, then the newest. */
    public List<Game> liveOf(long userId) {
        List<Game> live = database.read(() -> players.byUser(userId, 0)
                .map(player -> games.liveOf(player.id()))
                .orElse(List.of()));
        return live.stream()
                .sorted(Comparator.comparing(game -> !game.awaits(userId)))
                .toList();
    }

    /** The game, if it is live and the user plays in it. */
    public Result<Game> liveGameOf(long userId, long gameId) {
        return database.read(() -> referee.liveGameOf(userId, gameId));
    }

    /** Applies a tap or a slide. Nearly every click is one, so the answer holds what to draw and saves a second read. */
    public Result<List<BoardState>> gesture(Click click, Gesture gesture) {
        return database.write(() -> turnOf(click.userId(), click.gameId(), click.revision())
                .then(game -> boardMessages.through(click, () -> apply(game, gesture)))
                .map(boardMessages::toShow));
    }

    /** A move that was typed, or confirmed away from the board. */
    public Result<Game> move(long userId, long gameId, int revision, Move move) {
        return database.write(() -> turnOf(userId, gameId, revision).then(game -> apply(game, new Gesture.Put(move))));
    }

    /**
     * Stores the symbol that the player's taps place in all their games, even if the menu was on an old position. A board
     * shows only the mover's choice, so the game needs redrawing only if it is this player's turn.
     */
    public Result<Game> chooseSymbol(Click click, SymbolChoice choice) {
        return database.write(() -> referee.liveGameOf(click.userId(), click.gameId())
                .then(game -> {
                    Player player = game.lineup()
                            .player(game.sideOf(click.userId()).orElseThrow())
                            .orElseThrow();
                    if (!game.awaits(click.userId())) {
                        symbols.save(player, choice);
                        return Result.ok(game);
                    }
                    return boardMessages.through(click, () -> {
                        symbols.save(player, choice);
                        return Result.ok(referee.save(
                                game.with(game.live().with(game.live().grid().unmarked()))));
                    });
                }));
    }

    /** Gives up a game. It takes no revision, so that a board that is behind cannot keep a player from leaving. */
    public Result<Game> resign(long userId, long gameId) {
        return database.write(() -> referee.liveGameOf(userId, gameId)
                .unless(game -> resignations.useIn(database, userId))
                .map(game -> referee.forfeit(game, game.sideOf(userId).orElseThrow(), Ending.RESIGNATION)));
    }

    /** Leaves a game without a loss, which is refused once it is under way. */
    public Result<Game> abort(long userId, long gameId) {
        return database.write(() -> referee.liveGameOf(userId, gameId)
                .require(game -> !game.isUnderWay(), Because.TOO_LATE_TO_ABORT)
                .unless(game -> resignations.useIn(database, userId))
                .map(game -> referee.abort(game, game.sideOf(userId).orElseThrow())));
    }

    /** Either player may end a game in which no five can be made any more. */
    public Result<Game> endBlocked(Click click) {
        return database.write(() -> referee.liveGameOf(click.userId(), click.gameId())
                .require(game -> game.board().outcome() == Outcome.BLOCKED, Because.FIVE_STILL_POSSIBLE)
                .then(game -> boardMessages.through(
                        click, () -> Result.ok(referee.finish(game, Ending.BLOCKED, Side.CHAOS)))));
    }

    /** Either player may end a match that is decided. */
    public Result<Game> endMatch(Click click) {
        return database.write(() -> referee.liveGameOf(click.userId(), click.gameId())
                .require(game -> game.matchOutcome().isPresent(), Because.MATCH_STILL_OPEN)
                .then(game -> boardMessages.through(
                        click, () -> Result.ok(referee.forfeit(game, game.mover(), Ending.RESIGNATION)))));
    }

    private Result<Game> turnOf(long userId, long gameId, int revision) {
        return referee.liveGameOf(userId, gameId, revision).require(game -> game.awaits(userId), Because.NOT_YOUR_TURN);
    }

    private Result<Game> apply(Game game, Gesture gesture) {
        SymbolChoice choice =
                game.lineup().player(game.mover()).orElseThrow().preferences().symbol();
        return gesture.on(game.board(), game.live().grid(), choice).map(effect -> {
            if (effect instanceof Gesture.Adjusted adjusted) {
                return referee.save(game.with(game.live().with(adjusted.grid())));
            }
            Game next = referee.play(game, ((Gesture.Moved) effect).move());
            database.afterCommit(() -> ai.consider(next));
            return next;
        });
    }
}
