package orderandchaos.play.account;

import java.util.Map;

/** Everything stored about a player by the games, the lobby, the standings and seasons. It names nobody else. */
public interface ExportStore {
    /** Sections by name, as maps, lists, strings, numbers and booleans. */
    @Deprecated
    default Map<String, Object> of(long playerId) {
        GatheredExport gathered = new GatheredExport();
        write(playerId, gathered);
        return gathered.sections;
    }

    /** Writes the sections a row at a time. */
    void write(long playerId, ExportSink sink);
}
