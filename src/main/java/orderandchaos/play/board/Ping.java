package orderandchaos.play.board;

import java.util.Optional;
import java.util.Set;
import orderandchaos.play.Pace;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Rematch;
import orderandchaos.play.game.Timer;
import orderandchaos.play.player.Player;
import orderandchaos.rules.Side;

/**
 * A call to a game's players; an edit notifies nobody. A game wants at most one at a time, and any other is stale.
 *
 * @param number rises through a game, so that no ping is sent twice. It is stored, so a change needs a migration.
 */
public record Ping(int number, Kind kind, Set<Side> sides) {
    /** Asking over and over must not be a way to pester someone. */
    private static final int REQUESTS_THAT_PING = 3;

    /** The most urgent comes first. */
    public enum Kind {
        REMINDER,
        TURN,
        START,
        /** Game 2 of a match has begun, and awaits this player's first move. */
        SECOND_GAME,
        REMATCH,
        /** After a single game, the opponent asks for a match. */
        MATCH,
        TIMEOUT,
        END
    }

    public static Optional<Ping> wantedBy(Game game) {
        int turn = 2 * game.revision() + 2;
        return game.isLive() ? during(game, turn) : after(game, turn + 2);
    }

    private static Optional<Ping> during(Game game, int turn) {
        Timer.Stage stage = game.live().timer().stage();
        Pace pace = game.setup().pace();
        Side waited = game.setup().waited();
        Set<Side> mover = Set.of(game.mover());
        if (stage == Timer.Stage.REMINDED) {
            return Optional.of(new Ping(turn + 1, Kind.REMINDER, mover));
        }
        if (game.setup().leg() instanceof Leg.Second && pace != null && !game.hasMoved(game.mover())) {
            return Optional.of(new Ping(turn, Kind.SECOND_GAME, mover));
        }
        boolean calledByStart = game.revision() == 0 && waited == game.mover();
        if ((stage == Timer.Stage.IDLE && !calledByStart) || game.pingsEveryTurn()) {
            return Optional.of(new Ping(turn, Kind.TURN, mover));
        }
        return Optional.ofNullable(waited)
                .filter(side -> !game.hasMoved(side))
                .map(side -> new Ping(1, Kind.START, Set.of(side)));
    }

    private static Optional<Ping> after(Game game, int end) {
        Rematch rematch = game.over().rematch();
        if (game.hasSecondGame() || rematch.started()) {
            return Optional.empty();
        }
        if (rematch.requests() > 0) {
            Kind kind = rematch.match() && !game.setup().isMatch() ? Kind.MATCH : Kind.REMATCH;
            return Optional.ofNullable(rematch.askedBy())
                    .filter(asker -> rematch.requests() <= REQUESTS_THAT_PING
                            && game.lineup().players().stream().noneMatch(Player::isForgotten))
                    .map(asker -> new Ping(end + rematch.requests(), kind, Set.of(asker.opponent())));
        }
        if (game.over().timedOut()) {
            return Optional.of(new Ping(end, Kind.TIMEOUT, Set.of(Side.values())));
        }
        return awaitingNews(game)
                .filter(side -> game.setup().pace() == Pace.ONE_DAY)
                .map(side -> new Ping(end, Kind.END, Set.of(side)));
    }

    /** The player who may not know of the result. Whoever made the move that settled it has seen it. */
    private static Optional<Side> awaitingNews(Game game) {
        return switch (game.over().ending()) {
            case FIVE, FULL_BOARD, BLOCKED, DECIDED -> Optional.of(game.mover());
            case RESIGNATION, TIMEOUT -> Optional.ofNullable(game.over().winner());
            case ABORTED, DROPPED, STOPPED -> Optional.empty();
        };
    }
}
