package orderandchaos.play.standings;

/**
 * The lines of seasons' tables and of the puzzle leaderboards. Players who are taken off a server's leaderboards keep
 * their lines, and are left out when those are read.
 */
public interface ClubLines extends Rankings {

    /** Adds to a line's counters, and deletes a line that is back at nothing. */
    void add(LeaderboardKey board, long playerId, int wins, int draws, int losses);

    /** Deletes up to so many of the lines that a reset has made obsolete, and returns how many that were. */
    int clearSome(long serverId, int limit);

    void deleteOf(long playerId);
}
