package orderandchaos.play.game;

/**
 * Hears of every ending, inside the write that stores it. What a listener stores, such as a result or the next game, is
 * committed with the ending or not at all. Anything to be shown belongs in {@link Database#afterCommit}.
 */
@FunctionalInterface
public interface EndingListener {
    /** Also called for games that were aborted, dropped or stopped, which have no winner. */
    void ended(Game game);

    /** Called when a game that has ended is voided. */
    default void voided(Game game) {}
}
