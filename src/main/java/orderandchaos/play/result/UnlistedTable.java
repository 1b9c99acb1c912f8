package orderandchaos.play.result;

import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;

/** The players who are kept off a server's leaderboards. */
public record UnlistedTable(Database database, PlayerTable players) {

    public Optional<Player> find(long serverId, long playerId) {
        return database.first(
                "SELECT player_id FROM unlisted WHERE server_id = ? AND player_id = ?",
                row -> players.byId(playerId, serverId),
                serverId,
                playerId);
    }

    /** Under their names in that server, in a fixed order. */
    public List<Player> in(long serverId, long offset, int limit) {
        return database.list(
                "SELECT player_id FROM unlisted WHERE server_id = ? ORDER BY player_id LIMIT ? OFFSET ?",
                row -> players.byId(row.number("player_id"), serverId),
                serverId,
                limit,
                offset);
    }

    public void add(long serverId, long playerId) {
        database.update("INSERT OR IGNORE INTO unlisted VALUES (?, ?)", serverId, playerId);
    }

    public void remove(long serverId, long playerId) {
        database.update("DELETE FROM unlisted WHERE server_id = ? AND player_id = ?", serverId, playerId);
    }

    public void removeOf(long playerId) {
        database.update("DELETE FROM unlisted WHERE player_id = ?", playerId);
    }
}
