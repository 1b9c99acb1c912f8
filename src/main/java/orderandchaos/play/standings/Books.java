package orderandchaos.play.standings;

import java.util.Optional;
import orderandchaos.play.game.Mode;

/** The stores of the standings. */
public record Books(ResultStore results, TallyStore tallies, RatingStore ratings, StandingStore standings) {
    /** Whether a game belongs on its server's boards: it has a server, and ended after any fresh start there. */
    boolean countsForServer(GameResult result) {
        return result.serverId() != 0 && result.endOrder() > results.freshStart(result.serverId());
    }

    /** The pool whose wins and ratings a game between people belongs to. */
    Optional<Long> poolOf(GameResult result) {
        if (result.mode() == Mode.QUICK_MATCH && result.rated()) {
            return Optional.of(LeaderboardKey.GLOBAL);
        }
        return result.mode() == Mode.CHALLENGE && countsForServer(result)
                ? Optional.of(result.serverId())
                : Optional.empty();
    }
}
