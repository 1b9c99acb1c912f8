package orderandchaos.play.game;

/** How a game ended. The last four have no winner, and do not count as games. */
public enum Ending {
    FIVE,
    FULL_BOARD,
    /** A player ended it once no five could be made. */
    BLOCKED,
    RESIGNATION,
    TIMEOUT,
    /** It ended before it was {@link Game#isUnderWay under way}. */
    ABORTED,
    /** It had no clock and lay idle too long. */
    DROPPED,
    /** A manager or an organiser ended it, game 1 of its match was voided, or AutoMod blocked its board. */
    STOPPED,
    /** It was game 2 of a match that was already decided. The match counts. */
    DECIDED
}
