package orderandchaos.play.leaderboard;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.player.Player;

/** Reads stored leaderboards. */
public interface Rankings {
    record RankedPlayer(Player player, LeaderboardScore score) {}

    Optional<LeaderboardScore> find(LeaderboardKey board, long playerId);

    /** Best first. Names are those of the pool's server. */
    List<Rankings.RankedPlayer> lines(LeaderboardKey board, long offset, int limit);

    int size(LeaderboardKey board);

    /** One more than the number of players with a better score. */
    int place(LeaderboardKey board, LeaderboardScore score);
}
