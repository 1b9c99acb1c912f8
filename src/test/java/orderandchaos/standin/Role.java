package orderandchaos.standin;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import net.dv8tion.jda.api.Permission;

/** A role of a server. */
public final class Role {
    final Set<User> holders = new LinkedHashSet<>();
    int position;
    long permissions;
    final boolean managed;

    private final Server server;
    private final long id;
    private final String name;

    Role(Server server, String name, int position, boolean managed) {
        this.server = server;
        this.name = name;
        this.position = position;
        this.managed = managed;
        id = server.world.nextId();
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public String mention() {
        return "<@&" + id + ">";
    }

    public List<User> holders() {
        return server.world.get(() -> List.copyOf(holders));
    }

    /** Gives the role to a member. Without an intent, the bot is told only of its own. */
    public Role give(User user) {
        server.world.change(() -> {
            holders.add(user);
            if (user.equals(server.world.bot)) {
                server.announce(
                        "GUILD_MEMBER_UPDATE",
                        Payloads.member(server, user).put("guild_id", Long.toString(server.id())));
            }
        });
        return this;
    }

    /** Takes the role from a member other than the bot. */
    public void take(User user) {
        server.world.change(() -> holders.remove(user));
    }

    /** Replaces its permissions. */
    public Role permit(Permission... granted) {
        return update(() -> permissions = Permission.getRaw(granted));
    }

    /** A higher position outranks a lower one. */
    public Role moveTo(int newPosition) {
        return update(() -> position = newPosition);
    }

    public void delete() {
        server.world.change(() -> {
            server.roles.remove(name);
            server.announce(
                    "GUILD_ROLE_DELETE",
                    Json.object("guild_id", Long.toString(server.id()), "role_id", Long.toString(id)));
        });
    }

    Role announce(String change) {
        server.announce(
                "GUILD_ROLE_" + change,
                Json.object("guild_id", Long.toString(server.id()), "role", Payloads.role(this)));
        return this;
    }

    private Role update(Runnable change) {
        server.world.change(() -> {
            change.run();
            announce("UPDATE");
        });
        return this;
    }
}
