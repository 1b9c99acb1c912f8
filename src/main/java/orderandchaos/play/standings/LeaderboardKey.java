package orderandchaos.play.standings;

/**
 * One stored leaderboard.
 *
 * @param pool a server's id, or 0 for the global one
 * @param period the first day of its month or week, counted from 1970; 0 for all time; for a season, the {@link GameResult#endOrder} after which it starts
 */
public record LeaderboardKey(long pool, Ladder ladder, long period) {

    /** The period that stands for whichever season is running. */
    public static final long RUNNING_SEASON = -1;

    static LeaderboardKey of(long pool, Ladder ladder) {
        return new LeaderboardKey(pool, ladder, 0);
    }
}
