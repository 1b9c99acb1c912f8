package orderandchaos.play;

import java.time.Instant;
import java.util.Optional;

/** What forgotten people are still kept out of. Each bar is kept under a hash of the user id, and only until it ends. */
public interface BarStore {
    void keepFromQueue(Player player, Instant until);

    /** Keeps the player out of the unfinished tournaments from which they were removed. */
    void keepRemovals(Player player);

    /** When the user's bar from the queue ends, or has just ended. */
    Optional<Instant> fromQueue(long userId);

    boolean isRemoved(long userId, long tournamentId);

    boolean anyEnded(Instant now);

    void deleteEnded(Instant now);
}
