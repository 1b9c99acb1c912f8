package orderandchaos.play.match;

import orderandchaos.play.Transactions;

/**
 * Hears of the end of every match, inside the write that stores it. Anything to be shown belongs in
 * {@link Transactions#afterCommit}.
 */
@FunctionalInterface
public interface MatchListener {
    /** Called once for each match, also for one that was cancelled. */
    void ended(FinishedMatch match);

    /** Called at most once, when a match that had ended with a result is voided. */
    default void voided(FinishedMatch match) {}
}
