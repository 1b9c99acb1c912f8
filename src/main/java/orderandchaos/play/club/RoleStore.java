package orderandchaos.play.club;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Player;
import org.jspecify.annotations.Nullable;

/** Each server's champion's role, and who has been given it, as stored. */
public interface RoleStore {
    /** {@code refused} is whether Discord has turned down the latest try to pass it on. */
    record Choice(long roleId, boolean refused) {}

    /** A role and a player. They may have it from the moment that this is stored, and are known to once it is {@code given}. */
    record Holder(long serverId, long roleId, Player player, boolean given) {}

    Optional<Choice> choice(long serverId);

    /** A {@code roleId} of 0 turns the role off. */
    void choose(long serverId, long roleId);

    /** Sets when to look at the server next, if it has ever chosen a role. Null means not until something changes. */
    void schedule(long serverId, @Nullable Instant due, boolean refused);

    List<Long> due(Instant now, int limit);

    List<Holder> holders(long serverId);

    List<Holder> heldBy(long playerId);

    void save(Holder holder);

    void delete(Holder holder);
}
