package orderandchaos.play.standings;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import orderandchaos.db.Database;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.rating.MatchRatings;
import orderandchaos.play.rating.Ratings;
import orderandchaos.play.result.UnlistedTable;

/**
 * Takes a player off a server's leaderboards and puts them back. Their games go on counting meanwhile, for them and for
 * their opponents. The caller has checked that it acts for a manager. {@code changedIn} is given the server, inside the write.
 */
public record Listings(
        Database database,
        UnlistedTable unlisted,
        StandingTable lines,
        Leaderboards leaderboards,
        Ratings ratings,
        MatchRatings matchRatings,
        BacklogJobs jobs,
        LongConsumer changedIn) {
    /** Gives the player, unless they were on no leaderboard. The id is a {@link Player#id}, since they may have left the server. */
    public Optional<Player> takeOff(long serverId, long playerId) {
        return database.write(() -> {
            if (!leaderboards.lists(serverId, playerId)) {
                return Optional.empty();
            }
            unlisted.add(serverId, playerId);
            lines.deleteOf(playerId, serverId);
            changedIn.accept(serverId);
            return unlisted.find(serverId, playerId);
        });
    }

    /** Gives the player, unless they had not been taken off. */
    public Optional<Player> putBack(long serverId, long playerId) {
        return database.write(() -> {
            Optional<Player> player = unlisted.find(serverId, playerId);
            if (player.isPresent()) {
                unlisted.remove(serverId, playerId);
                jobs.recount(playerId);
                ratings.publish(serverId, playerId);
                matchRatings.publish(serverId, playerId);
                changedIn.accept(serverId);
            }
            return player;
        });
    }

    public List<Player> takenOff(long serverId, long offset, int limit) {
        return database.read(() -> unlisted.in(serverId, offset, limit));
    }
}
