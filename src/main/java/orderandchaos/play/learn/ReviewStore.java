package orderandchaos.play.learn;

import java.util.Optional;

/** What reviews need to look up beyond a game by its number. */
public interface ReviewStore {
    /** The number of the player's game that ended last, of those in which a move was made. */
    Optional<Long> latestFinishedOf(long playerId);
}
