package orderandchaos.play.account;

import java.util.Map;

/** Everything stored about a player by the games, the lobby and the standings. It names nobody else. */
public interface ExportStore {
    /** Sections by name, as maps, lists, strings, numbers and booleans. */
    Map<String, Object> of(long playerId);
}
