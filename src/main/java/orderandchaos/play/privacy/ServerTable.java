package orderandchaos.play.privacy;

import java.time.Instant;
import java.util.List;
import orderandchaos.db.Database;
import orderandchaos.play.result.ResultTable;
import orderandchaos.play.tournament.TournamentTable;

/** The bot's servers. */
public record ServerTable(Database database) {

    public record AllowedChannel(long serverId, long channelId, boolean deleted) {}

    /** The servers that the bot was in when it last looked. */
    public List<Long> joined() {
        return database.ids("SELECT id FROM server WHERE removed_at IS NULL");
    }

    public void join(long serverId) {
        database.update("INSERT OR REPLACE INTO server VALUES (?, NULL)", serverId);
    }

    public void leave(long serverId, Instant when) {
        database.update("UPDATE server SET removed_at = ? WHERE id = ?", when, serverId);
    }

    public List<Long> leftBy(Instant when) {
        return database.ids("SELECT id FROM server WHERE removed_at <= ?", when);
    }

    public List<AllowedChannel> allowedChannels() {
        return database.list(
                "SELECT * FROM allowed_channel",
                row -> new AllowedChannel(row.number("server_id"), row.number("channel_id"), row.flag("deleted")));
    }

    /** Has no effect if the channel is no longer allowed. */
    public void save(AllowedChannel channel) {
        database.update(
                "UPDATE allowed_channel SET deleted = ? WHERE server_id = ? AND channel_id = ?",
                channel.deleted(),
                channel.serverId(),
                channel.channelId());
    }

    /** Outside a transaction: deletes the server's settings, nicknames and message ids, and last of all the server. Boards and offers that are in use stay: a player has brought the bot along as a user install. */
    public void erase(long serverId) {
        database.inSlices(
                playerId -> database.update(
                        "DELETE FROM nickname WHERE player_id = ? AND server_id = ?", playerId, serverId),
                "SELECT player_id AS id FROM nickname WHERE server_id = ?",
                serverId);
        database.inSlices(boardId -> database.update("DELETE FROM copy WHERE id = ?", boardId), """
                SELECT copy.id FROM copy CROSS JOIN game ON game.id = game_id
                WHERE copy.server_id = ? AND (access = 'MEMBER' OR ending IS NOT NULL)
                """, serverId);
        eraseClub(serverId);
        database.run(() -> {
            database.update("DELETE FROM offer WHERE server_id = ? AND state != 'OPEN'", serverId);
            TournamentTable.erase(database, serverId);
            database.update("DELETE FROM watch WHERE server_id = ?", serverId);
            database.update("DELETE FROM allowed_channel WHERE server_id = ?", serverId);
            database.update("DELETE FROM wait WHERE server_id = ?", serverId);
            database.update("DELETE FROM server_language WHERE server_id = ?", serverId);
            database.update("DELETE FROM house_rules WHERE server_id = ?", serverId);
            database.update("DELETE FROM server WHERE id = ?", serverId);
            database.update(
                    "REPLACE INTO server_erasure SELECT ?1, coalesce(max(times), 0) + 1 FROM server_erasure WHERE server_id = ?1",
                    serverId);
        });
    }

    /** Deletes a server's seasons, titles, roles and home channel. If it has games, marks where its next season starts. */
    private void eraseClub(long serverId) {
        database.inSlices(
                playerId -> {
                    database.update("DELETE FROM club_line WHERE player_id = ? AND +pool = ?", playerId, serverId);
                    database.update(
                            "DELETE FROM puzzle_visit WHERE player_id = ? AND +server_id = ?", playerId, serverId);
                },
                "SELECT player_id AS id FROM club_line WHERE pool = ?1 UNION SELECT player_id FROM puzzle_visit WHERE server_id = ?1",
                serverId);
        database.run(() -> {
            database.update(
                    "DELETE FROM champion WHERE title_id IN (SELECT id FROM title WHERE server_id = ?)", serverId);
            for (String table :
                    List.of("title", "season", "season_plan", "champion_role", "role_holder", "home", "bulletin")) {
                database.update("DELETE FROM " + table + " WHERE server_id = ?", serverId);
            }
            database.update("""
                    INSERT INTO season SELECT ?1, 0, end_order, end_order, 'BY_HAND', 0 FROM game
                    WHERE end_order IS NOT NULL AND EXISTS (
                        SELECT 1 FROM game WHERE server_id = ?1 AND %s)
                    ORDER BY end_order DESC LIMIT 1
                    """.formatted(ResultTable.COUNTS), serverId);
        });
    }
}
