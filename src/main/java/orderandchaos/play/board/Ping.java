package orderandchaos.play.board;

import java.util.Optional;
import orderandchaos.play.Pace;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Leg;
import orderandchaos.rules.Side;

/**
 * A message that calls a player to a game; an edit notifies nobody. A game wants at most one at a time, and any other
 * is stale.
 *
 * @param number rises through a game, so that no ping is sent twice
 */
public record Ping(int number, Kind kind, Side side) {
    public enum Kind {
        START,
        TURN,
        REMINDER,
        END,
        /** Game 2 of a match has begun, and awaits this player's first move. */
        SECOND_GAME
    }

    public static Optional<Ping> wantedBy(Game game) {
        int turn = 2 * game.revision() + 1;
        if (!game.isLive()) {
            return game.setup().pace() == Pace.ONE_DAY && !game.hasSecondGame()
                    ? awaitingNews(game).map(side -> new Ping(turn + 2, Kind.END, side))
                    : Optional.empty();
        }
        if (game.live().timer().reminded()) {
            return Optional.of(new Ping(turn + 1, Kind.REMINDER, game.mover()));
        }
        if (game.setup().leg() instanceof Leg.Second && game.setup().pace() != null && !game.hasMoved(game.mover())) {
            return Optional.of(new Ping(turn, Kind.SECOND_GAME, game.mover()));
        }
        if (game.setup().pace() == Pace.ONE_DAY && game.revision() > 0) {
            return Optional.of(new Ping(turn, Kind.TURN, game.mover()));
        }
        return Optional.ofNullable(game.setup().waited())
                .filter(side -> !game.hasMoved(side))
                .map(side -> new Ping(1, Kind.START, side));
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
