package orderandchaos.play.standings;

import java.util.Optional;
import orderandchaos.play.game.RatingPool;

/** The four stores that hold the standings, and the rules for which pool a game belongs to. */
public record Books(ResultStore results, TallyStore tallies, RatingStore ratings, StandingStore standings) {
    Backlog backlog() {
        return results.backlog();
    }

    /** Results of matches, and match ratings. */
    public MatchStore matches() {
        return results.matches();
    }

    /** Whether a game belongs on its server's boards now: it ended after any reset there, and that reset is complete. */
    boolean countsForServer(GameResult result) {
        return countsForServer(result.serverId(), result.endOrder());
    }

    boolean countsForServer(long serverId, long endOrder) {
        return serverId != 0
                && endOrder > results.freshStart(serverId)
                && backlog().find(Backlog.Kind.CLEAR, serverId).isEmpty();
    }

    /** The pool on whose boards of wins a game between people counts. */
    Optional<Long> winsPoolOf(GameResult result) {
        if (!result.forWins()) {
            return Optional.empty();
        }
        return result.kind().crossesServers() ? ratingPoolOf(result) : serverOf(result);
    }

    /** The pool whose Order and Chaos ratings a game moves. */
    Optional<Long> ratingPoolOf(GameResult result) {
        return switch (result.rated() ? result.pool() : RatingPool.NONE) {
            case NONE, MATCH -> Optional.empty();
            case SERVER -> serverOf(result);
            case GLOBAL -> Optional.of(LeaderboardKey.GLOBAL);
        };
    }

    /** Whether a player belongs on a pool's boards: they are neither forgotten nor taken off. */
    boolean isListed(long pool, long playerId) {
        return !results.isForgotten(playerId) && !isUnlisted(pool, playerId);
    }

    boolean isUnlisted(long pool, long playerId) {
        return standings.unlisted().find(pool, playerId).isPresent();
    }

    private Optional<Long> serverOf(GameResult result) {
        return countsForServer(result) ? Optional.of(result.serverId()) : Optional.empty();
    }
}
