package orderandchaos.play.profile;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.play.ladder.Climb;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.puzzle.PuzzleRecords;
import orderandchaos.play.rating.RatingTable;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.result.WinLoss;
import orderandchaos.play.standings.Opposition;
import orderandchaos.play.standings.Tally;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/**
 * A player's record.
 *
 * @param whole whether it covers all servers and DMs, or only what can be seen from one place
 * @param ratings in the server at hand, then globally, as far as the player has them and they may be shown
 * @param chart the latest rated games of the first of those
 */
public record Profile(
        boolean whole,
        Map<Opposition, Tally> tallies,
        List<PoolRating> ratings,
        List<RatingTable.Entry> chart,
        PuzzleRecords.Streak puzzles,
        MatchStats matches,
        Climb climb) {
    static final PuzzleRecords.Streak NO_STREAK = new PuzzleRecords.Streak(0, 0);

    /** A player's matches against people, and their match rating in the server at hand. */
    public record MatchStats(MatchRecord all, Optional<Rank> rank) {}

    /** A rating, and its place among the {@code players} of its leaderboard. */
    public record Rank(LeaderboardScore.Rated score, int place, int players) {}

    /** A player's rating in one pool, and those of the sides that it is the mean of. */
    public record PoolRating(boolean global, Rank rank, Map<Side, Rating> sides) {}

    /** A player's results against one other. */
    public record Rivalry(WinLoss games, MatchRecord matches) {
        public static final Rivalry NONE = new Rivalry(WinLoss.NONE, MatchRecord.NONE);
    }

    static Profile empty(boolean whole) {
        return new Profile(
                whole,
                Map.of(),
                List.of(),
                List.of(),
                NO_STREAK,
                new MatchStats(MatchRecord.NONE, Optional.empty()),
                Climb.NONE);
    }

    public boolean isEmpty() {
        return tallies.isEmpty()
                && ratings.isEmpty()
                && matches.rank().isEmpty()
                && climb.height() == 0
                && puzzles.best() == 0;
    }
}
