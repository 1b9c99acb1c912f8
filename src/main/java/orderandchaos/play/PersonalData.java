package orderandchaos.play;

import java.util.Map;

/** Data that a feature keeps about a player, for their export and for "forget me". Runs inside the caller's transaction. */
public interface PersonalData {
    /** Sections of the export by name, as maps, lists, strings, numbers and booleans. */
    Map<String, Object> export(long playerId);

    /** The first step of "forget me", before the player resigns their games, so that those endings start nothing new for them. */
    default void withdraw(long playerId) {}

    void forget(long playerId);
}
