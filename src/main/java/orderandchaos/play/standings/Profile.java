package orderandchaos.play.standings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.play.ladder.Climb;
import orderandchaos.play.learn.PuzzleRecords;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/**
 * What one player may see of another's record, or of their own.
 *
 * @param ratings in the server at hand, then globally, as far as the player has them and they may be shown
 * @param chart the latest rated games of the first of those
 * @param againstAsker the player's wins and losses against whoever asks
 */
public record Profile(
        Map<Opposition, Tally> tallies,
        List<Rank> ratings,
        List<RatingStore.Entry> chart,
        WinLoss againstAsker,
        PuzzleRecords.Streak puzzles,
        Matches matches,
        Climb climb) {
    static final Profile EMPTY = new Profile(
            Map.of(),
            List.of(),
            List.of(),
            WinLoss.NONE,
            new PuzzleRecords.Streak(0, 0),
            new Matches(MatchRecord.NONE, MatchRecord.NONE, Optional.empty()),
            Climb.NONE);

    /** A player's matches against people and against whoever asks, and their match rating in the server at hand. */
    public record Matches(MatchRecord all, MatchRecord againstAsker, Optional<MatchRank> rank) {}

    public record MatchRank(Rating rating, int place, int players) {}

    /** A player's ratings in one pool, and their place among its {@code players} by the overall one. */
    public record Rank(boolean global, Rating overall, Map<Side, Rating> sides, int place, int players) {}

    public boolean isEmpty() {
        return tallies.isEmpty() && climb.attemptsAt(1) == 0 && puzzles.best() == 0;
    }
}
