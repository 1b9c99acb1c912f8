package orderandchaos.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.club.RoleStore;
import orderandchaos.play.club.RoleStore.Holder;
import org.jspecify.annotations.Nullable;

/** The champion's roles, and their holders. */
public record RoleTable(Database database, PlayerTable players) implements RoleStore {
    @Override
    public Optional<Choice> choice(long serverId) {
        return database.first(
                "SELECT * FROM champion_role WHERE server_id = ? AND role_id != 0",
                row -> new Choice(row.number("role_id"), row.flag("refused")),
                serverId);
    }

    @Override
    public void choose(long serverId, long roleId) {
        database.update("INSERT OR REPLACE INTO champion_role (server_id, role_id) VALUES (?, ?)", serverId, roleId);
    }

    @Override
    public void schedule(long serverId, @Nullable Instant due, boolean refused) {
        database.update("UPDATE champion_role SET due_at = ?, refused = ? WHERE server_id = ?", due, refused, serverId);
    }

    @Override
    public List<Long> due(Instant now, int limit) {
        return database.ids(
                "SELECT server_id AS id FROM champion_role WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit);
    }

    @Override
    public List<Holder> holders(long serverId) {
        return database.list("SELECT * FROM role_holder WHERE server_id = ?", this::read, serverId);
    }

    @Override
    public List<Holder> heldBy(long playerId) {
        return database.list("SELECT * FROM role_holder WHERE player_id = ?", this::read, playerId);
    }

    @Override
    public void save(Holder holder) {
        database.update(
                "INSERT OR REPLACE INTO role_holder VALUES (?, ?, ?, ?)",
                holder.serverId(),
                holder.roleId(),
                holder.player().id(),
                holder.given());
    }

    @Override
    public void delete(Holder holder) {
        database.update(
                "DELETE FROM role_holder WHERE server_id = ? AND role_id = ? AND player_id = ?",
                holder.serverId(),
                holder.roleId(),
                holder.player().id());
    }

    private Holder read(Row row) {
        long serverId = row.number("server_id");
        return new Holder(
                serverId, row.number("role_id"), players.byId(row.number("player_id"), serverId), row.flag("given"));
    }
}
