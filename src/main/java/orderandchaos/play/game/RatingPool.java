package orderandchaos.play.game;

/** The Order and Chaos ratings that a rated game moves. */
public enum RatingPool {
    NONE,
    /** Those of the server that the game counts for. */
    SERVER,
    /** Those across all servers, for a game that counts for no server. */
    GLOBAL;

    /** The pool of a single game of that kind. */
    public static RatingPool usualFor(Mode mode, long serverId, boolean rated) {
        if (serverId == 0) {
            return mode == Mode.QUICK_MATCH ? GLOBAL : NONE;
        }
        return mode == Mode.CHALLENGE && rated ? SERVER : NONE;
    }
}
