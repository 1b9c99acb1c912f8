package orderandchaos.play;

import java.util.Optional;

/** Players as stored. Where a server is given, a player's name is their nickname in it. */
public interface PlayerStore {
    Optional<Player> byUser(long userId, long serverId);

    /** Stores the person if they are new, and their present names in any case. */
    Player enrol(Person person, long serverId);

    /** Whether the person is stored under other names than these, or with another language. */
    boolean isRenamed(Person person, long serverId);

    void save(long playerId, Preferences preferences);

    /** Deletes the player's user id, names and preferences, and leaves their anonymous key. */
    void forget(long playerId);

    BarStore bars();
}
