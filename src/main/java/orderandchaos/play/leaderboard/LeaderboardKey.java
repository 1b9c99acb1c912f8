package orderandchaos.play.leaderboard;

/**
 * One stored leaderboard.
 *
 * @param pool a server's id, or 0 for the global one
 * @param period the first day of its month or week, counted from 1970; 0 for all time; for a season, the {@link GameResult#endOrder} after which it starts
 */
public record LeaderboardKey(long pool, RankingKind kind, long period) {

    /** The period that stands for whichever season is running. */
    public static final long RUNNING_SEASON = -1;

    public static LeaderboardKey of(long pool, RankingKind kind) {
        return new LeaderboardKey(pool, kind, 0);
    }
}
