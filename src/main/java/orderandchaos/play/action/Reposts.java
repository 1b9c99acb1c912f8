package orderandchaos.play.action;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.game.Game;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.server.ServerRules;
import orderandchaos.play.server.ServerRulesTable;
import orderandchaos.rules.Side;

/** Moves a player's board to a new message. */
public final class Reposts {
    /** A repost retires the board that the opponent is using, so it must not be a way to run their clock down. */
    private static final int IN_A_MINUTE = 4;

    private final Database database;
    private final BoardMessageTable boardMessages;
    private final ServerRulesTable serverRules;
    private final Referee referee;
    private final Clock clock;
    private final Throttle outOfTurn;

    public Reposts(
            Database database,
            BoardMessageTable boardMessages,
            ServerRulesTable serverRules,
            Referee referee,
            Clock clock) {
        this.database = database;
        this.boardMessages = boardMessages;
        this.serverRules = serverRules;
        this.referee = referee;
        this.clock = clock;
        this.outOfTurn = new Throttle(Refusal.Rate.REPOSTS, IN_A_MINUTE, Duration.ofMinutes(1), clock);
    }

    public Result<Game> repost(long userId, long gameId, MessageRef ref) {
        return database.write(() -> repost(userId, referee.liveGameOf(userId, gameId), ref));
    }

    /** The same for a game that may be over, as after a ping for its rematch. */
    public Result<Game> repostEvenIfOver(long userId, long gameId, MessageRef ref) {
        return database.write(() -> repost(userId, referee.gameOf(userId, gameId), ref));
    }

    private Result<Game> repost(long userId, Result<Game> found, MessageRef ref) {
        return found.unless(game -> objectionTo(game, ref))
                .unless(game -> game.awaits(userId) ? Optional.empty() : outOfTurn.useIn(database, userId))
                .map(game -> {
                    move(game, game.sideOf(userId).orElseThrow(), ref);
                    return game;
                });
    }

    private Optional<Refusal> objectionTo(Game game, MessageRef ref) {
        ServerRules rules = serverRules.of(ref.place().serverId());
        return game.setup()
                .objectionTo(ref.place(), rules)
                .or(() -> ref.hidden() ? Optional.empty() : rules.objectionTo(ref.place()));
    }

    /** An opponent in the same channel comes along; one who plays elsewhere, or could not see the new message, stays. */
    private void move(Game game, Side side, MessageRef ref) {
        Set<Side> moving = game.kind().isBetweenPeople() ? EnumSet.of(side) : EnumSet.allOf(Side.class);
        List<BoardMessage> old = boardMessages.of(game.id());
        old.stream()
                .filter(message -> message.ref().sharesAudienceWith(ref))
                .forEach(message -> moving.addAll(message.sides()));
        Instant retry = clock.instant().plus(RedrawTracker.FIRST_RETRY);
        boardMessages.outdate(game.id(), retry);
        int lastPing = 0;
        for (BoardMessage message : old) {
            Set<Side> staying = new HashSet<>(message.sides());
            if (staying.removeAll(moving)) {
                boardMessages.serve(message.id(), staying);
                lastPing = Math.max(lastPing, message.lastPing());
            }
        }
        boardMessages.add(
                game.id(), moving, ref.inLanguageOf(game.lineup().players(moving), serverRules), lastPing, retry);
    }
}
