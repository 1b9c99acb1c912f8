package orderandchaos.play.standings;

import java.util.Optional;
import orderandchaos.play.game.Mode;
import orderandchaos.play.game.RatingPool;

/** The four stores that hold the standings, and the rules for which pool a game belongs to. */
public record Books(ResultStore results, TallyStore tallies, RatingStore ratings, StandingStore standings) {
    Backlog backlog() {
        return results.backlog();
    }

    /** Whether a game belongs on its server's boards now: it ended after any reset there, and that reset is complete. */
    boolean countsForServer(GameResult result) {
        long serverId = result.serverId();
        return serverId != 0
                && result.endOrder() > results.freshStart(serverId)
                && backlog().find(Backlog.Kind.CLEAR, serverId).isEmpty();
    }

    /** The pool on whose boards of wins a game between people counts. */
    Optional<Long> winsPoolOf(GameResult result) {
        return result.mode() == Mode.CHALLENGE ? serverOf(result) : ratingPoolOf(result);
    }

    /** The pool whose ratings a game moves. */
    Optional<Long> ratingPoolOf(GameResult result) {
        return switch (result.rated() ? result.pool() : RatingPool.NONE) {
            case NONE -> Optional.empty();
            case SERVER -> serverOf(result);
            case GLOBAL -> Optional.of(LeaderboardKey.GLOBAL);
        };
    }

    boolean isUnlisted(long pool, long playerId) {
        return standings.unlisted().find(pool, playerId).isPresent();
    }

    private Optional<Long> serverOf(GameResult result) {
        return countsForServer(result) ? Optional.of(result.serverId()) : Optional.empty();
    }
}
