package orderandchaos.play.server;

import java.time.ZoneId;
import java.time.zone.ZoneRulesProvider;
import java.util.Locale;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Pace;
import org.jspecify.annotations.Nullable;

/** Each server's rules. */
public record ServerRulesTable(Database database) {

    /** The defaults for a server that has set nothing, and for server 0. */
    public ServerRules of(long serverId) {
        return database.first(
                        "SELECT * FROM house_rules WHERE server_id = ?",
                        row -> new ServerRules(
                                database.ids(
                                        "SELECT channel_id AS id FROM allowed_channel WHERE server_id = ?", serverId),
                                row.flag("pace_chosen")
                                        ? Pace.of(row.text("pace")).orElseThrow()
                                        : null,
                                row.flag("cross_server"),
                                database.ids(
                                        "SELECT channel_id AS id FROM allowed_channel WHERE server_id = ? AND deleted",
                                        serverId),
                                zone(row.textOrNull("time_zone"))),
                        serverId)
                .orElse(ServerRules.DEFAULT);
    }

    public void save(long serverId, ServerRules rules) {
        database.update("DELETE FROM allowed_channel WHERE server_id = ?", serverId);
        database.update(
                "INSERT OR REPLACE INTO house_rules (server_id, pace, pace_chosen, cross_server, time_zone) VALUES (?, ?, ?, ?, ?)",
                serverId,
                rules.pace().code(),
                rules.chosenPace() != null,
                rules.crossServer(),
                rules.zone() == null ? null : rules.zone().getId());
        rules.channels()
                .forEach(channel -> database.update(
                        "INSERT INTO allowed_channel VALUES (?, ?, ?)",
                        serverId,
                        channel,
                        rules.deleted().contains(channel)));
    }

    /** The language that the server's managers have chosen, else its own if it is a Community. */
    public Optional<Locale> language(long serverId) {
        return database.first(
                "SELECT coalesce(chosen, community) AS tag FROM server_language WHERE server_id = ? AND tag IS NOT NULL",
                row -> Locale.forLanguageTag(row.text("tag")),
                serverId);
    }

    /** An older Java may not know a zone that a newer one has stored. The server then has none. */
    private static @Nullable ZoneId zone(@Nullable String id) {
        return id != null && ZoneRulesProvider.getAvailableZoneIds().contains(id) ? ZoneId.of(id) : null;
    }
}
