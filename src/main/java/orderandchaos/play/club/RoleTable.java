package orderandchaos.play.club;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.club.RoleTable.Holder;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import org.jspecify.annotations.Nullable;

/** The champion's roles, and their holders. */
public record RoleTable(Database database, PlayerTable players) {
    /** {@code refused} is whether Discord has turned down the latest try to pass it on. */
    public record Choice(long roleId, boolean refused) {}

    /** A role and a player. They may have it from the moment that this is stored, and are known to once it is {@code given}. */
    public record Holder(long serverId, long roleId, Player player, boolean given) {}

    public Optional<Choice> choice(long serverId) {
        return database.first(
                "SELECT * FROM champion_role WHERE server_id = ? AND role_id != 0",
                row -> new Choice(row.number("role_id"), row.flag("refused")),
                serverId);
    }

    /** A {@code roleId} of 0 turns the role off. */
    public void choose(long serverId, long roleId) {
        database.update("INSERT OR REPLACE INTO champion_role (server_id, role_id) VALUES (?, ?)", serverId, roleId);
    }

    /** Sets when to look at the server next, if it has ever chosen a role. Null means not until something changes. */
    public void schedule(long serverId, @Nullable Instant due, boolean refused) {
        database.update("UPDATE champion_role SET due_at = ?, refused = ? WHERE server_id = ?", due, refused, serverId);
    }

    public List<Long> due(Instant now, int limit) {
        return database.ids(
                "SELECT server_id AS id FROM champion_role WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit);
    }

    public List<Holder> holders(long serverId) {
        return database.list("SELECT * FROM role_holder WHERE server_id = ?", this::read, serverId);
    }

    public List<Holder> heldBy(long playerId) {
        return database.list("SELECT * FROM role_holder WHERE player_id = ?", this::read, playerId);
    }

    public void save(Holder holder) {
        database.update(
                "INSERT OR REPLACE INTO role_holder VALUES (?, ?, ?, ?)",
                holder.serverId(),
                holder.roleId(),
                holder.player().id(),
                holder.given());
    }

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
