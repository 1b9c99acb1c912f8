package orderandchaos.play.match;

/**
 * Hears of the end of every match, inside the write that stores it. Anything to be shown belongs in
 * {@link Database#afterCommit}.
 */
@FunctionalInterface
public interface MatchListener {
    /** Called once for each match, also for one that was cancelled. */
    void ended(FinishedMatch match);

    /** Called at most once, when a match that had ended with a result is voided. */
    default void voided(FinishedMatch match) {}
}
