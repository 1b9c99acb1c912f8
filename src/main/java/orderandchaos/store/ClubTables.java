package orderandchaos.store;

import java.util.List;

/** What concerns all the tables of seasons, titles, roles and home channels. */
final class ClubTables {
    private ClubTables() {}

    /** Outside a transaction: deletes all that they hold about a server. If it has games, marks where its next season starts. */
    static void erase(Database database, long serverId) {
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
                        SELECT 1 FROM game WHERE server_id = ?1 AND winner IS NOT NULL AND NOT voided AND mode != 'PASS_AND_PLAY')
                    ORDER BY end_order DESC LIMIT 1
                    """, serverId);
        });
    }
}
