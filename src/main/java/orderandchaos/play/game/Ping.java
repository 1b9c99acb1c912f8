package orderandchaos.play.game;

import java.util.Optional;
import orderandchaos.play.Pace;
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
        REMINDER
    }

    public static Optional<Ping> wantedBy(Game game) {
        if (!game.isLive()) {
            return Optional.empty();
        }
        int turn = 2 * game.revision() + 1;
        if (game.live().timer().reminded()) {
            return Optional.of(new Ping(turn + 1, Kind.REMINDER, game.mover()));
        }
        if (game.setup().pace() == Pace.ONE_DAY && game.revision() > 0) {
            return Optional.of(new Ping(turn, Kind.TURN, game.mover()));
        }
        return Optional.ofNullable(game.setup().waited())
                .filter(side -> !game.hasMoved(side))
                .map(side -> new Ping(1, Kind.START, side));
    }
}
