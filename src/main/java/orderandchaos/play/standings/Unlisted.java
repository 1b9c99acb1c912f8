package orderandchaos.play.standings;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.Player;

/** The players whom managers have taken off their server's leaderboards. */
public interface Unlisted {
    Optional<Player> find(long serverId, long playerId);

    /** Under their names in that server, in a fixed order. */
    List<Player> in(long serverId, long offset, int limit);

    void add(long serverId, long playerId);

    void remove(long serverId, long playerId);

    void removeOf(long playerId);
}
