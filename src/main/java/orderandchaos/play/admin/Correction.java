package orderandchaos.play.admin;

/** What a manager can do to one game. */
public enum Correction {
    /**
     * Ends a live game without a result: one that counts for the server, or an unrated one that counts for no server and
     * is shown in this one. Other games that are shown here cannot be ended, since a losing player can take their board to a server of their
     * own.
     */
    STOP,
    /** Takes a result that counts for the server out of all stats and ratings. */
    VOID
}
