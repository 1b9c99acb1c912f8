package orderandchaos.store;

import java.util.Locale;
import java.util.Optional;
import orderandchaos.play.HouseRules;
import orderandchaos.play.HouseRulesStore;
import orderandchaos.play.Pace;

/** Each server's rules. */
public final class HouseRulesTable implements HouseRulesStore {
    private final Database database;

    public HouseRulesTable(Database database) {
        this.database = database;
    }

    @Override
    public HouseRules of(long serverId) {
        return database.first(
                        "SELECT * FROM house_rules WHERE server_id = ?",
                        row -> new HouseRules(
                                database.ids(
                                        "SELECT channel_id AS id FROM allowed_channel WHERE server_id = ?", serverId),
                                Pace.of(row.text("pace")).orElseThrow(),
                                row.flag("cross_server"),
                                database.ids(
                                        "SELECT channel_id AS id FROM allowed_channel WHERE server_id = ? AND deleted",
                                        serverId)),
                        serverId)
                .orElse(HouseRules.DEFAULT);
    }

    @Override
    public void save(long serverId, HouseRules rules) {
        database.update("DELETE FROM allowed_channel WHERE server_id = ?", serverId);
        database.update(
                "INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?)",
                serverId,
                rules.pace().code(),
                rules.crossServer());
        rules.channels()
                .forEach(channel -> database.update(
                        "INSERT INTO allowed_channel VALUES (?, ?, ?)",
                        serverId,
                        channel,
                        rules.deleted().contains(channel)));
    }

    @Override
    public Optional<Locale> language(long serverId) {
        return database.first(
                "SELECT coalesce(chosen, community) AS tag FROM server_language WHERE server_id = ? AND tag IS NOT NULL",
                row -> Locale.forLanguageTag(row.text("tag")),
                serverId);
    }
}
