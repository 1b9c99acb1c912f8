package orderandchaos.store;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.Player;
import orderandchaos.play.standings.Unlisted;

/** The players who are kept off a server's leaderboards. */
public record UnlistedTable(Database database, PlayerTable players) implements Unlisted {
    @Override
    public Optional<Player> find(long serverId, long playerId) {
        return database.first(
                "SELECT player_id FROM unlisted WHERE server_id = ? AND player_id = ?",
                row -> players.byId(playerId, serverId),
                serverId,
                playerId);
    }

    @Override
    public List<Player> in(long serverId, long offset, int limit) {
        return database.list(
                "SELECT player_id FROM unlisted WHERE server_id = ? ORDER BY player_id LIMIT ? OFFSET ?",
                row -> players.byId(row.number("player_id"), serverId),
                serverId,
                limit,
                offset);
    }

    @Override
    public void add(long serverId, long playerId) {
        database.update("INSERT OR IGNORE INTO unlisted VALUES (?, ?)", serverId, playerId);
    }

    @Override
    public void remove(long serverId, long playerId) {
        database.update("DELETE FROM unlisted WHERE server_id = ? AND player_id = ?", serverId, playerId);
    }

    @Override
    public void removeOf(long playerId) {
        database.update("DELETE FROM unlisted WHERE player_id = ?", playerId);
    }
}
