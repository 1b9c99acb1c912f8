package orderandchaos.play.club;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Titles as stored. */
public interface TitleStore {
    long add(long serverId, Contest contest, Instant wonAt);

    /** Replaces its holders. */
    void award(long titleId, List<Long> playerIds);

    Optional<Title> find(long titleId);

    Optional<Title> of(Season season);

    /** The server's latest title that anyone holds. */
    Optional<Title> latest(long serverId);

    /** The ids of the titles that a player holds in a server, latest first. */
    List<Long> heldIn(long serverId, long playerId);

    /** How many titles a player holds in all servers. */
    int countOf(long playerId);

    /** Also true of a holder who is off the leaderboards, and so hidden. */
    boolean isHolder(long titleId, long playerId);
}
