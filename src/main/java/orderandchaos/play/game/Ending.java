package orderandchaos.play.game;

/** How a game ended. The last four have no winner, and do not count as games. */
public enum Ending {
    FIVE,
    FULL_BOARD,
    /** A player ended it once no five could be made. */
    BLOCKED,
    RESIGNATION,
    TIMEOUT,
    /** Resigned or timed out before both had moved. */
    ABORTED,
    /** It had no clock and lay idle too long. */
    DROPPED,
    /** A server's manager ended it. */
    STOPPED,
    /** It was game 2 of a match that was already decided. The match counts. */
    DECIDED
}
