package orderandchaos.play;

import java.util.Locale;
import java.util.Optional;

/** Each server's rules as stored. */
public interface HouseRulesStore {
    /** The defaults for a server that has set nothing, and for server 0. */
    HouseRules of(long serverId);

    void save(long serverId, HouseRules rules);

    /** The language that the server's managers have chosen, else its own if it is a Community. */
    default Optional<Locale> language(long serverId) {
        return Optional.empty();
    }
}
