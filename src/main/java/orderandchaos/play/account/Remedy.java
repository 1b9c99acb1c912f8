package orderandchaos.play.account;

/** What a manager can do to one game. */
public enum Remedy {
    /** Ends a live game that is shown in the server or counts for it, without a result. */
    STOP,
    /** Takes a result that counts for the server out of all stats and ratings. */
    VOID
}
