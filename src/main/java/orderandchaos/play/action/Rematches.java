package orderandchaos.play.action;

import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.engine.Level;
import orderandchaos.play.Pace;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.Click;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Rematch;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Setup;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.referee.Starter;
import orderandchaos.rules.Side;

/** Starts rematches. Each game has at most one, however many clicks ask for it. */
public final class Rematches {
    /** How the next game differs. Between people the sides swap, whatever is asked. */
    public enum Change {
        SAME,
        SWAPPED,
        HARDER,
        EASIER
    }

    /** The finished game, and its successor unless the opponent has yet to agree. */
    public record Answer(Game finished, Optional<Game> next) {}

    /** Within a token's life, so that the board can show the lapse anywhere. One-day games get a day. */
    private static final Duration REQUEST_LIFE = Duration.ofMinutes(10);

    private final Database database;
    private final PlayerTable players;
    private final Referee referee;
    private final Starter starter;
    private final BoardMessages boardMessages;
    private final Throttle throttle;
    private final Clock clock;

    public Rematches(
            Database database,
            PlayerTable players,
            Referee referee,
            Starter starter,
            BoardMessages boardMessages,
            PlaySettings limits,
            Clock clock) {
        this.database = database;
        this.players = players;
        this.referee = referee;
        this.starter = starter;
        this.boardMessages = boardMessages;
        this.throttle = limits.throttle(Refusal.Rate.REMATCHES, clock);
        this.clock = clock;
    }

    public static Optional<Level> harderThan(Level level) {
        return Stream.of(Level.values())
                .filter(other -> other.compareTo(level) > 0)
                .findFirst();
    }

    public static Optional<Level> easierThan(Level level) {
        return Stream.of(Level.values())
                .filter(other -> other.compareTo(level) < 0)
                .max(Comparator.naturalOrder());
    }

    /** After a match between people, the rematch is a match too. */
    public Result<Answer> ask(Click click, Change change) {
        return ask(click, change, false);
    }

    /** Asks the opponent in a single game between people for a match. */
    public Result<Answer> askForMatch(Click click) {
        return ask(click, Change.SAME, true);
    }

    /** Ends any open request: its asker withdraws it, or the opponent declines it. */
    public Result<Game> withdraw(Click click) {
        return database.write(() -> referee.gameOf(click.userId(), click.gameId())
                .require(game -> !game.isLive(), Because.GAME_NOT_OVER)
                .require(game -> !game.over().rematch().started(), Because.REMATCH_STARTED)
                .then(game -> boardMessages.through(
                        click, () -> Result.ok(save(game, game.over().rematch().withdrawn())))));
    }

    private Result<Answer> ask(Click click, Change change, boolean match) {
        return database.write(() -> referee.gameOf(click.userId(), click.gameId())
                .require(game -> !game.isLive(), Because.GAME_NOT_OVER)
                .require(game -> game.kind() != GameKind.LADDER, Because.NO_REMATCH_ON_LADDER)
                .require(game -> !game.over().rematch().started() && !game.hasSecondGame(), Because.REMATCH_STARTED)
                .require(game -> game.kind() != GameKind.TOURNAMENT, Because.ROUND_PLAYED)
                .require(game -> game.lineup().players().stream().noneMatch(Player::isForgotten), Because.OPPONENT_GONE)
                .unless(game -> throttle.useIn(database, click.userId()))
                .then(game -> boardMessages.through(click, () -> ask(game, click, change, match))));
    }

    private Result<Answer> ask(Game game, Click click, Change change, boolean match) {
        Side side = game.sideOf(click.userId()).orElseThrow();
        Player player = game.lineup().player(side).orElseThrow();
        return Result.ok(game)
                .unless(any -> starter.objectionTo(game.setup(), click.ref().place()))
                .unless(any -> starter.objectionTo(player, click.ref().place()))
                .then(any -> game.kind().isBetweenPeople()
                        ? betweenPeople(game, side, match || game.setup().isMatch())
                        : Result.ok(alone(game, side, player, change, click.ref())));
    }

    /** Asking for a single game where the opponent wants a match, or the other way round, is a new request. */
    private Result<Answer> betweenPeople(Game game, Side side, boolean match) {
        Side asker = game.over().rematch().askedBy();
        if (asker == null || game.over().rematch().match() != match) {
            Duration life = game.setup().pace() == Pace.ONE_DAY ? Pace.ONE_DAY.perMove() : REQUEST_LIFE;
            Rematch asked =
                    game.over().rematch().requested(side, match, clock.instant().plus(life));
            return Result.ok(new Answer(save(game, asked), Optional.empty()));
        }
        if (asker == side) {
            return Result.refused(Because.REMATCH_ALREADY_ASKED);
        }
        if (boardMessages.serving(game.id(), asker).isEmpty()) {
            // Their board was erased with its server's data, so there is nowhere to show them the game.
            return Result.refused(Because.OPPONENT_GONE);
        }
        if (!starter.hasRoom(game.lineup().player(asker).orElseThrow())) {
            return Result.refused(Because.OPPONENT_BUSY);
        }
        Setup old = game.setup();
        Setup single = old.rematch(asker, match == old.isMatch() ? game.score() : Score.NONE);
        return Result.ok(succeed(
                game,
                starter.start(
                        match ? single.asMatch() : single,
                        boardMessages.refsForNextGame(game.id(), old.swapsForRematch()))));
    }

    private Answer alone(Game game, Side side, Player player, Change change, MessageRef beside) {
        long serverId = beside.place().serverId();
        Setup setup = game.lineup()
                .level()
                .map(level -> againstAi(player, side, level, change, serverId))
                .orElseGet(() -> Setup.passAndPlay(player, serverId));
        return succeed(game, starter.start(setup, beside.next(beside.hidden())));
    }

    /** Also stores the new level and side as the player's defaults. */
    private Setup againstAi(Player player, Side played, Level before, Change change, long serverId) {
        Level level = switch (change) {
            case HARDER -> harderThan(before).orElse(before);
            case EASIER -> easierThan(before).orElse(before);
            case SAME, SWAPPED -> before;
        };
        Side side = change == Change.SWAPPED ? played.opponent() : played;
        Preferences.AiChoice last = player.preferences().ai();
        SideChoice choice = change == Change.SWAPPED ? SideChoice.valueOf(side.name()) : last.side();
        players.save(player.id(), player.preferences().with(new Preferences.AiChoice(level, choice, last.hidden())));
        return Setup.againstAi(player, side, level, serverId);
    }

    private Answer succeed(Game game, Game next) {
        return new Answer(save(game, game.over().rematch().accepted()), Optional.of(next));
    }

    private Game save(Game game, Rematch rematch) {
        return referee.save(game.with(game.over().with(rematch)));
    }
}
