package orderandchaos.play.result;

import java.util.Optional;
import orderandchaos.play.game.RatingPool;

/** Which pool a result counts for, and who is listed there. A pool is a server's id, or {@link #GLOBAL}. */
public record Pools(ResultTable results, BacklogTable backlog, UnlistedTable unlisted) {
    /** It equals the server id of a DM, so that the global leaderboards are the ones shown there. */
    public static final long GLOBAL = 0;

    /** Whether a game belongs on its server's leaderboards now: it ended after any reset there, and that reset is complete. */
    public boolean countsForServer(long serverId, long endOrder) {
        return serverId != 0
                && endOrder > results.freshStart(serverId)
                && backlog.find(BacklogTable.Kind.CLEAR, serverId).isEmpty();
    }

    public Optional<Long> serverOf(GameResult result) {
        return countsForServer(result.serverId(), result.endOrder())
                ? Optional.of(result.serverId())
                : Optional.empty();
    }

    /** The pool whose "Most wins" a game between people counts for. */
    public Optional<Long> ofWins(GameResult result) {
        if (!result.forWins()) {
            return Optional.empty();
        }
        return result.kind().crossesServers() ? ofRatings(result) : serverOf(result);
    }

    /** The pool whose Order and Chaos ratings a game moves. */
    public Optional<Long> ofRatings(GameResult result) {
        return switch (result.rated() ? result.pool() : RatingPool.NONE) {
            case NONE, MATCH -> Optional.empty();
            case SERVER -> serverOf(result);
            case GLOBAL -> Optional.of(GLOBAL);
        };
    }

    /** Whether a player is neither forgotten nor taken off the pool's leaderboards. */
    public boolean isListed(long pool, long playerId) {
        return !results.isForgotten(playerId) && !isUnlisted(pool, playerId);
    }

    public boolean isUnlisted(long pool, long playerId) {
        return unlisted.find(pool, playerId).isPresent();
    }
}
