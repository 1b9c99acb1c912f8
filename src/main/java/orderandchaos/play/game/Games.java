package orderandchaos.play.game;

import java.util.Comparator;
import java.util.List;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.Throttle;
import orderandchaos.play.Transactions;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** Judges and commits what players do in a live game. The caller draws the game that it gets back. */
public final class Games {
    private final Transactions transactions;
    private final GameStore games;
    private final PlayerStore players;
    private final Referee referee;
    private final Copies copies;
    private final SymbolChoices symbols;
    private final AiOpponent ai;
    private final Throttle resignations;

    public Games(
            Transactions transactions,
            GameStore games,
            PlayerStore players,
            Referee referee,
            Copies copies,
            SymbolChoices symbols,
            AiOpponent ai,
            PlaySettings limits) {
        this.transactions = transactions;
        this.games = games;
        this.players = players;
        this.referee = referee;
        this.copies = copies;
        this.symbols = symbols;
        this.ai = ai;
        this.resignations = limits.throttle(Refusal.Rate.RESIGNATIONS, referee.clock());
    }

    /** The user's live games: those that await their move first, then the newest. */
    public List<Game> liveOf(long userId) {
        List<Game> live = transactions.read(() -> players.byUser(userId, 0)
                .map(player -> games.liveOf(player.id()))
                .orElse(List.of()));
        return live.stream()
                .sorted(Comparator.comparing(game -> !game.awaits(userId)))
                .toList();
    }

    /** The game, if it is live and the user plays in it. */
    public Result<Game> liveGameOf(long userId, long gameId) {
        return transactions.read(() -> referee.liveGameOf(userId, gameId));
    }

    /** Applies a tap or a slide. Nearly every click is one, so the answer holds what to draw and saves a second read. */
    public Result<List<Showing>> gesture(Click click, Gesture gesture) {
        return transactions.write(() -> turnOf(click.userId(), click.gameId(), click.revision())
                .then(game -> copies.through(click, () -> apply(game, gesture)))
                .map(copies::toShow));
    }

    /** A move that was typed, or confirmed away from the board. */
    public Result<Game> move(long userId, long gameId, int revision, Move move) {
        return transactions.write(
                () -> turnOf(userId, gameId, revision).then(game -> apply(game, new Gesture.Put(move))));
    }

    /**
     * Stores the symbol that the player's taps place in all their games, even if the menu was on an old position. A board
     * shows only the mover's choice, so the game needs redrawing only if it is this player's turn.
     */
    public Result<Game> chooseSymbol(Click click, SymbolChoice choice) {
        return transactions.write(() -> referee.liveGameOf(click.userId(), click.gameId())
                .then(game -> {
                    Player player = game.lineup()
                            .player(game.sideOf(click.userId()).orElseThrow())
                            .orElseThrow();
                    if (!game.awaits(click.userId())) {
                        symbols.save(player, choice);
                        return Result.ok(game);
                    }
                    return copies.through(click, () -> {
                        symbols.save(player, choice);
                        return Result.ok(referee.save(
                                game.with(game.live().with(game.live().grid().unmarked()))));
                    });
                }));
    }

    /** Gives up a game. It takes no revision, so that a board that is behind cannot keep a player from leaving. */
    public Result<Game> resign(long userId, long gameId) {
        return transactions.write(() -> referee.liveGameOf(userId, gameId)
                .unless(game -> resignations.useIn(transactions, userId))
                .map(game -> referee.forfeit(game, game.sideOf(userId).orElseThrow(), Ending.RESIGNATION)));
    }

    /** Leaves a game without a loss, which is refused once it is under way. */
    public Result<Game> abort(long userId, long gameId) {
        return transactions.write(() -> referee.liveGameOf(userId, gameId)
                .require(game -> !game.isUnderWay(), Because.TOO_LATE_TO_ABORT)
                .unless(game -> resignations.useIn(transactions, userId))
                .map(game -> referee.abort(game, game.sideOf(userId).orElseThrow())));
    }

    /** Either player may end a game in which no five can be made any more. */
    public Result<Game> endBlocked(Click click) {
        return transactions.write(() -> referee.liveGameOf(click.userId(), click.gameId())
                .require(game -> game.board().outcome() == Outcome.BLOCKED, Because.FIVE_STILL_POSSIBLE)
                .then(game ->
                        copies.through(click, () -> Result.ok(referee.finish(game, Ending.BLOCKED, Side.CHAOS)))));
    }

    /** Either player may end a match that is decided. */
    public Result<Game> endMatch(Click click) {
        return transactions.write(() -> referee.liveGameOf(click.userId(), click.gameId())
                .require(game -> game.matchOutcome().isPresent(), Because.MATCH_STILL_OPEN)
                .then(game -> copies.through(
                        click, () -> Result.ok(referee.forfeit(game, game.mover(), Ending.RESIGNATION)))));
    }

    private Result<Game> turnOf(long userId, long gameId, int revision) {
        return referee.liveGameOf(userId, gameId)
                .require(game -> game.revision() == revision, Because.OLD_BOARD)
                .require(game -> game.awaits(userId), Because.NOT_YOUR_TURN);
    }

    private Result<Game> apply(Game game, Gesture gesture) {
        SymbolChoice choice =
                game.lineup().player(game.mover()).orElseThrow().preferences().symbol();
        return gesture.on(game.board(), game.live().grid(), choice).map(effect -> {
            if (effect instanceof Gesture.Adjusted adjusted) {
                return referee.save(game.with(game.live().with(adjusted.grid())));
            }
            Game next = referee.play(game, ((Gesture.Moved) effect).move());
            transactions.afterCommit(() -> ai.consider(next));
            return next;
        });
    }
}
