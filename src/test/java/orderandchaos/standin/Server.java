package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.dv8tion.jda.api.Permission;

/** A server, which the API calls a guild. */
public final class Server {
    private static final long FIRST_ID = 200_000_000_000L << 22;

    final World world;
    final Map<String, Channel> channels = new LinkedHashMap<>();
    final Map<User, String> nicknames = new HashMap<>();
    final Set<User> managers = new HashSet<>();
    final Map<String, Role> roles = new LinkedHashMap<>();
    final Set<User> departed = new HashSet<>();
    final Set<User> muted = new HashSet<>();
    final boolean everHadBot;
    boolean hasBot;
    boolean unavailable;
    boolean forcesEphemeral;
    boolean installedWithoutBot;
    boolean blocksEmojiSpam;
    String communityLocale;
    boolean showsEveryCommand;

    private final long id;
    private final String name;

    private Server(World world, String name, boolean hasBot) {
        this.world = world;
        this.name = name;
        this.hasBot = hasBot;
        everHadBot = hasBot;
        id = FIRST_ID + ((long) world.servers.size() << 22);
    }

    static Server create(World world, String name, boolean hasBot) {
        Server server = new Server(world, name, hasBot);
        world.servers.put(server.id, server);
        server.announce("GUILD_CREATE", Payloads.guild(server));
        return server;
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** The text channel of that name. */
    public Channel channel(String name) {
        return channel(name, Channel.Type.TEXT, null);
    }

    /** The chat of a voice channel. */
    public Channel voiceChat(String name) {
        return channel(name, Channel.Type.VOICE, null);
    }

    /** A text channel that the gateway never tells the bot of. */
    public Channel unannouncedChannel(String name) {
        return world.get(() -> channels.computeIfAbsent(name, unused -> {
            Channel channel = Channel.inServer(this, Channel.Type.TEXT, name, null);
            channel.announced = false;
            return channel;
        }));
    }

    /** A post in the named forum. */
    public Channel forumPost(String forum, String title) {
        return channel(forum, Channel.Type.FORUM, null).thread(title);
    }

    public Server nickname(User user, String nickname) {
        world.change(() -> nicknames.put(user, nickname));
        return this;
    }

    /** Gives a user the Manage Server permission. */
    public Server manager(User user) {
        world.change(() -> managers.add(user));
        return this;
    }

    /** The role of that name. A new one has no permissions, and is above those made before it. */
    public Role role(String name) {
        return role(name, false);
    }

    /** A role that belongs to an integration, and that nobody can give. */
    public Role managedRole(String name) {
        return role(name, true);
    }

    /** The user leaves, so that no role can be given to them or taken. */
    public void leave(User user) {
        world.change(() -> {
            departed.add(user);
            roles.values().forEach(role -> role.holders.remove(user));
        });
    }

    /** Ends the outage of {@link #becomeUnavailable}. */
    public void becomeAvailable() {
        world.change(() -> {
            unavailable = false;
            announce("GUILD_CREATE", Payloads.guild(this).put("unavailable", false));
        });
    }

    /** Offers commands to members who lack their default permissions, as an owner can in the server's settings. */
    public Server showEveryCommand() {
        world.change(() -> showsEveryCommand = true);
        return this;
    }

    /** Denies Use External Apps, which makes every reply of a user install private. */
    public Server forceEphemeral() {
        world.change(() -> forcesEphemeral = true);
        return this;
    }

    /**
     * Adds an AutoMod rule against emoji spam. It spares a bot that is a member, but takes the public messages of a user
     * install as that user's own: a new one turns private, and an edit fails.
     */
    public Server blockEmojiSpam() {
        world.change(() -> blocksEmojiSpam = true);
        return this;
    }

    /** Takes Send Messages from a member, which also makes the replies of their user install private. */
    public Server mute(User user) {
        world.change(() -> muted.add(user));
        return this;
    }

    /** Installs the application's commands in a server without the bot, as a link that lacks the bot scope does. */
    public Server installCommands() {
        world.change(() -> installedWithoutBot = true);
        return this;
    }

    /** Makes this a Community server, which has a language of its own. */
    public Server community(String locale) {
        world.change(() -> communityLocale = locale);
        return this;
    }

    public void kickBot() {
        world.change(() -> {
            announce("GUILD_DELETE", Json.object("id", Long.toString(id)));
            hasBot = false;
        });
    }

    /** Adds the bot again after {@link #kickBot}. */
    public void addBot() {
        world.change(() -> {
            hasBot = true;
            announce("GUILD_CREATE", Payloads.guild(this));
        });
    }

    /** Starts an outage of this server, which Discord announces like a removal, but for one flag. */
    public void becomeUnavailable() {
        world.change(() -> {
            unavailable = true;
            announce("GUILD_DELETE", outage());
        });
    }

    List<Role> rolesOf(User user) {
        return roles.values().stream()
                .filter(role -> role.holders.contains(user))
                .toList();
    }

    /** The bot's request to give a role or take it. */
    JsonNode moveRole(long roleId, User user, boolean give) {
        Role role = roles.values().stream()
                .filter(each -> each.id() == roleId)
                .findFirst()
                .orElseThrow(() -> new ApiError(404, 10011, "Unknown Role"));
        if (departed.contains(user)) {
            throw new ApiError(404, 10007, "Unknown Member");
        }
        if ((Payloads.permissions(this, world.bot) & Permission.MANAGE_ROLES.getRawValue()) == 0
                || role.managed
                || rolesOf(world.bot).stream().noneMatch(own -> own.position > role.position)) {
            throw new ApiError(403, 50013, "Missing Permissions");
        }
        if (give) {
            role.holders.add(user);
        } else {
            role.holders.remove(user);
        }
        return null;
    }

    JsonNode outage() {
        return Json.object("id", Long.toString(id), "unavailable", true);
    }

    Channel channel(String name, Channel.Type type, Channel parent) {
        String path = parent == null ? name : parent.name() + "/" + name;
        return world.get(() -> channels.computeIfAbsent(path, unused -> {
            Channel channel = Channel.inServer(this, type, name, parent);
            channel.announce("CREATE");
            return channel;
        }));
    }

    void announce(String event, JsonNode data) {
        if (hasBot) {
            world.gateway.dispatch(id, event, data);
        }
    }

    private Role role(String name, boolean managed) {
        return world.get(() -> roles.computeIfAbsent(
                name, unused -> new Role(this, name, roles.size() + 1, managed).announce("CREATE")));
    }

    @Override
    public String toString() {
        return name;
    }
}
