package orderandchaos.play.ladder;

/**
 * A match on the ladder that is over.
 *
 * @param endOrder the place of its game 1 in the order of endings
 */
public record Attempt(int rung, long serverId, long endOrder, AttemptResult result) {}
