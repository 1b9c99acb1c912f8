package orderandchaos.play.game;

/** The ratings that a rated game moves. */
public enum RatingPool {
    NONE,
    /** The Order and Chaos ratings of the server that the game counts for. */
    SERVER,
    /** Those across all servers, for a game that counts for no server. */
    GLOBAL,
    /** The match rating of the game's server, once the match is over, and no Order or Chaos rating. */
    MATCH
}
