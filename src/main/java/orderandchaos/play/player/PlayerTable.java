package orderandchaos.play.player;

import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.db.file.Ledger;
import orderandchaos.engine.Level;

/** Players, with their identities and nicknames. */
public record PlayerTable(Database database) {
    private static final String SELECT = """
            SELECT player.*, identity.user_id, coalesce(nickname.name, identity.name, '') AS name,
                   coalesce(language, client_language) AS speaks
            FROM player
            LEFT JOIN identity ON identity.player_id = player.id
            LEFT JOIN nickname ON nickname.player_id = player.id AND nickname.server_id = ?
            """;

    private static final String INSERT =
            "INSERT INTO player (id) VALUES (" + Ledger.next("player", "id") + ") RETURNING id";

    public Player byId(long playerId, long serverId) {
        return database.first(SELECT + "WHERE player.id = ?", PlayerTable::read, serverId, playerId)
                .orElseThrow();
    }

    public Optional<Player> byUser(long userId, long serverId) {
        return database.first(SELECT + "WHERE identity.user_id = ?", PlayerTable::read, serverId, userId);
    }

    /** Stores the person if they are new, and their present names in any case. */
    public Player enrol(Person person, long serverId) {
        long id = database
                .ids(
                        "UPDATE identity SET name = ? WHERE user_id = ? RETURNING player_id AS id",
                        person.name(),
                        person.userId())
                .stream()
                .findFirst()
                .orElseGet(() -> add(person));
        if (person.nickname() == null) {
            database.update("DELETE FROM nickname WHERE player_id = ? AND server_id = ?", id, serverId);
        } else {
            database.update("INSERT OR REPLACE INTO nickname VALUES (?, ?, ?)", id, serverId, person.nickname());
        }
        if (person.language() != null) {
            database.update("UPDATE player SET client_language = ? WHERE id = ?", person.language(), id);
        }
        return byId(id, serverId);
    }

    /** Whether the person is stored under other names than these, or with another language. */
    public boolean hasChanged(Person person, long serverId) {
        return 0 < database.count("""
                SELECT count(*) AS n FROM identity JOIN player ON player.id = identity.player_id
                LEFT JOIN nickname ON nickname.player_id = identity.player_id AND nickname.server_id = ?
                WHERE user_id = ? AND (identity.name != ? OR nickname.name IS NOT ?
                                       OR client_language IS NOT coalesce(?, client_language))
                """, serverId, person.userId(), person.name(), person.nickname(), person.language());
    }

    public void save(long playerId, Preferences preferences) {
        database.update(
                """
                UPDATE player SET symbol = ?, pings = ?, challenges = ?, public_name = ?, ai_level = ?, ai_side = ?, ai_hidden = ?
                WHERE id = ?
                """,
                preferences.symbol(),
                preferences.pings(),
                preferences.challenges(),
                preferences.publicName(),
                preferences.ai().level(),
                preferences.ai().side(),
                preferences.ai().hidden(),
                playerId);
    }

    /** Deletes the player's user id, names and preferences, and leaves their anonymous key. */
    public void forget(long playerId) {
        database.update("DELETE FROM identity WHERE player_id = ?", playerId);
        database.update("DELETE FROM nickname WHERE player_id = ?", playerId);
        database.update("UPDATE player SET language = NULL, client_language = NULL WHERE id = ?", playerId);
        save(playerId, Preferences.DEFAULT);
    }

    private long add(Person person) {
        long id = database.ids(INSERT).get(0);
        database.update("INSERT INTO identity VALUES (?, ?, ?)", id, person.userId(), person.name());
        return id;
    }

    private static Player read(Row row) {
        Preferences.AiChoice ai = new Preferences.AiChoice(
                row.constant("ai_level", Level.class),
                row.constant("ai_side", SideChoice.class),
                row.flag("ai_hidden"));
        Preferences preferences = new Preferences(
                row.constant("symbol", SymbolChoice.class),
                row.flag("pings"),
                row.flag("challenges"),
                row.flag("public_name"),
                ai);
        return new Player(
                row.number("id"), row.number("user_id"), row.text("name"), preferences, row.languageOrNull("speaks"));
    }
}
