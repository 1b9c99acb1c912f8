package orderandchaos.play.player;

import java.util.Locale;
import orderandchaos.db.Database;
import org.jspecify.annotations.Nullable;

/** The languages of players and servers. */
public record LanguageTable(Database database) {
    /** What one user and one server have chosen, and that server's own language if it is a Community. */
    public record LanguageChoices(
            @Nullable Locale user,
            @Nullable Locale server,
            @Nullable Locale community) {}

    public LanguageChoices of(long userId, long serverId) {
        return database.first(
                        """
                SELECT (SELECT language FROM identity JOIN player ON id = player_id WHERE user_id = ?) AS own, chosen, community
                FROM (SELECT 1) LEFT JOIN server_language ON server_id = ?
                """,
                        row -> new LanguageChoices(
                                row.languageOrNull("own"),
                                row.languageOrNull("chosen"),
                                row.languageOrNull("community")),
                        userId,
                        serverId)
                .orElseThrow();
    }

    public void chooseForPlayer(long playerId, @Nullable Locale language) {
        database.update("UPDATE player SET language = ? WHERE id = ?", language, playerId);
    }

    public void chooseForServer(long serverId, @Nullable Locale language) {
        database.update(
                "INSERT INTO server_language (server_id, chosen) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET chosen = ?2",
                serverId,
                language);
    }

    public void noteCommunity(long serverId, @Nullable Locale language) {
        database.update(
                "INSERT INTO server_language (server_id, community) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET community = ?2",
                serverId,
                language);
    }
}
