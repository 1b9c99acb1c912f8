package orderandchaos.play.standings;

/**
 * The tables of seasons, and the puzzle leaderboards. Their lines are counters, so a result or a void is one step whatever
 * came after it. Players who are taken off a server's boards keep their lines, and are left out when those are read.
 */
public interface ClubLines extends Rankings {
    /** Adds a game that has ended, and any match that it has ended, to its season. */
    void add(long gameId);

    /** Takes out again what {@link #add} has added. */
    void subtract(long gameId);

    /** Derives the tables of all seasons from the stored games. */
    void recount();

    /** Deletes up to so many of the lines that a reset has made obsolete, and returns how many that were. */
    int clearSome(long serverId, int limit);

    void deleteOf(long playerId);
}
