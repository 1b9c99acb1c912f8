package orderandchaos.standin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;

/** The model in the API's JSON, with the fields that JDA reads. */
final class Payloads {
    private static final String LONG_AGO = "2020-01-01T00:00:00+00:00";
    private static final String OWNER_ID = "100000000000000001";
    private static final long VIEW = Permission.VIEW_CHANNEL.getRawValue();
    private static final long MANAGER = Permission.MANAGE_SERVER.getRawValue();
    private static final long EXTERNAL_APPS = Permission.USE_EXTERNAL_APPLICATIONS.getRawValue();
    private static final long WITHOUT_MEMBERSHIP = Permission.getRaw(
            Permission.MESSAGE_EMBED_LINKS, Permission.MESSAGE_ATTACH_FILES, Permission.MESSAGE_EXT_EMOJI);
    private static final long EVERYONE = WITHOUT_MEMBERSHIP
            | EXTERNAL_APPS
            | Permission.getRaw(
                    Permission.VIEW_CHANNEL,
                    Permission.MESSAGE_SEND,
                    Permission.MESSAGE_SEND_IN_THREADS,
                    Permission.MESSAGE_HISTORY,
                    Permission.VOICE_CONNECT,
                    Permission.CREATE_PUBLIC_THREADS,
                    Permission.USE_APPLICATION_COMMANDS);

    private Payloads() {}

    static long permissions(Server server, User user) {
        long everyone = server.forcesEphemeral ? EVERYONE & ~EXTERNAL_APPS : EVERYONE;
        if (server.muted.contains(user)) {
            everyone &= ~Permission.MESSAGE_SEND.getRawValue();
        }
        long own = server.rolesOf(user).stream()
                .mapToLong(role -> role.permissions)
                .reduce(0, (one, other) -> one | other);
        return everyone | own | (server.managers.contains(user) ? MANAGER : 0);
    }

    static ObjectNode owner() {
        return Json.object("id", OWNER_ID, "username", "owner", "discriminator", "0");
    }

    static ObjectNode user(User user) {
        return identified(user.id())
                .put("username", user.name())
                .put("global_name", user.displayName)
                .put("discriminator", "0")
                .put("bot", user.isBot);
    }

    static ObjectNode member(Server server, User user) {
        List<String> roles = Stream.concat(
                        server.rolesOf(user).stream().map(Role::id),
                        server.managers.contains(user) ? Stream.of(managerRole(server)) : Stream.empty())
                .map(String::valueOf)
                .toList();
        return Json.object("user", user(user), "roles", roles, "nick", server.nicknames.get(user))
                .put("permissions", Long.toString(permissions(server, user)))
                .put("joined_at", LONG_AGO)
                .put("flags", 0);
    }

    static ObjectNode ready(User bot, long application, String session, String url, List<Server> servers) {
        List<ObjectNode> guilds = servers.stream()
                .map(server -> identified(server.id()).put("unavailable", true))
                .toList();
        return Json.object("user", user(bot), "application", identified(application), "guilds", guilds)
                .put("session_id", session)
                .put("resume_gateway_url", url)
                .set("private_channels", Json.array(List.of()));
    }

    static ObjectNode guild(Server server) {
        ObjectNode guild = identified(server.id())
                .put("name", server.name())
                .put("owner_id", OWNER_ID)
                .put("afk_timeout", 300)
                .put("member_count", 1);
        guild.putArray("members").add(member(server, server.world.bot));
        guild.putArray("roles")
                .add(role(server.id(), "@everyone", EVERYONE))
                .add(role(managerRole(server), "managers", MANAGER));
        server.roles.values().forEach(role -> guild.withArray("roles").add(role(role)));
        List.of("channels", "threads", "emojis", "stickers", "voice_states", "guild_scheduled_events", "features")
                .forEach(guild::putArray);
        server.channels.values().stream()
                .filter(channel -> !channel.archived && channel.isKnownToBot())
                .forEach(channel -> guild.withArray(channel.parent == null ? "channels" : "threads")
                        .add(maskedChannel(channel)));
        return guild;
    }

    /** A channel as the gateway shows it: one that the bot cannot view keeps only its id, type and position. */
    static ObjectNode maskedChannel(Channel channel) {
        if (channel.parent != null || channel.botMay(Permission.VIEW_CHANNEL)) {
            return channel(channel);
        }
        ObjectNode json = identified(channel.id())
                .put("type", channel.type.code)
                .put("guild_id", Long.toString(channel.server.id()))
                .put("name", "___hidden___")
                .put("flags", 1 << 17)
                .put("position", 0);
        json.putArray("permission_overwrites").add(overwrite(channel.server.id(), 0, 0, VIEW));
        return json;
    }

    static ObjectNode channel(Channel channel) {
        ObjectNode json = identified(channel.id()).put("type", channel.type.code);
        if (channel.server == null) {
            List<ObjectNode> people = channel.recipients.stream()
                    .filter(user -> !user.isBot)
                    .map(Payloads::user)
                    .toList();
            json.set("recipients", Json.array(people));
            return channel.type == Channel.Type.DM
                    ? json
                    : json.put("name", channel.name()).put("owner_id", OWNER_ID);
        }
        json.put("guild_id", Long.toString(channel.server.id()))
                .put("name", channel.name())
                .put("flags", 0);
        if (channel.parent != null) {
            json.putObject("thread_metadata")
                    .put("archived", channel.archived)
                    .put("locked", channel.locked)
                    .put("archive_timestamp", LONG_AGO)
                    .put("auto_archive_duration", 1440);
            if (channel.joinedByBot) {
                json.set("member", Json.object("join_timestamp", LONG_AGO, "flags", 0));
            }
            return json.put("parent_id", Long.toString(channel.parent.id()))
                    .put("owner_id", OWNER_ID)
                    .put("member_count", 1)
                    .put("message_count", 0);
        }
        json.putArray("available_tags");
        long denied = Permission.getRaw(channel.denied);
        ArrayNode overwrites = json.putArray("permission_overwrites")
                .add(overwrite(channel.world.bot.id(), 1, VIEW & ~denied, denied));
        if (!channel.admitted.isEmpty()) {
            overwrites.add(overwrite(channel.server.id(), 0, 0, VIEW));
            channel.admitted.forEach(user -> overwrites.add(overwrite(user.id(), 1, VIEW, 0)));
        }
        channel.openTo.forEach(role -> overwrites.add(overwrite(role.id(), 0, VIEW, 0)));
        channel.barred.forEach(user -> overwrites.add(overwrite(user.id(), 1, 0, VIEW)));
        long reserved = Permission.getRaw(channel.onlyForManagers);
        if (reserved != 0) {
            overwrites.add(overwrite(channel.server.id(), 0, 0, reserved));
            overwrites.add(overwrite(managerRole(channel.server), 0, reserved, 0));
        }
        json.put("nsfw", channel.ageRestricted);
        if (channel.type == Channel.Type.VOICE) {
            json.put("bitrate", 64_000).put("user_limit", 0);
        }
        return json.put("position", 0);
    }

    static ObjectNode message(Snapshot seen) {
        Message message = seen.message();
        Body body = seen.body();
        ObjectNode json = identified(message.id())
                .put("channel_id", Long.toString(message.channel.id()))
                .put("type", 0)
                .put("content", body.content())
                .put("flags", body.flags() | (message.isPrivate() ? Body.EPHEMERAL : 0))
                .putRawValue("components", new RawValue(body.components()))
                .putRawValue("embeds", new RawValue(body.embeds()));
        json.set("author", user(message.author));
        List.of("mentions", "mention_roles", "attachments").forEach(json::putArray);
        for (Attachment file : body.files()) {
            json.withArray("attachments")
                    .add(identified(file.id())
                            .put("filename", file.name())
                            .put("size", file.size())
                            .put("url", message.channel.world.filesUrl + file.name())
                            .put("proxy_url", message.channel.world.filesUrl + file.name()));
        }
        return json;
    }

    static ObjectNode interaction(Interaction interaction, String token, ObjectNode data, Snapshot seen) {
        Channel channel = interaction.channel;
        Server server = channel.server;
        User user = interaction.user;
        String installer = server == null ? "0" : Long.toString(server.id());
        ObjectNode json = Json.object("data", data, "channel", channelFor(user, channel))
                .put("id", Long.toString(interaction.id))
                .put("application_id", Long.toString(channel.world.application.id()))
                .put("token", token)
                .put("type", interaction.type.code)
                .put("context", channel.context())
                .put("channel_id", Long.toString(channel.id()))
                .put("locale", user.locale)
                .put("app_permissions", Long.toString(appPermissions(channel)));
        json.set(
                "authorizing_integration_owners",
                channel.hasBot() || (server != null && server.installedWithoutBot)
                        ? Json.object("0", installer)
                        : Json.object("1", Long.toString(user.id())));
        if (seen != null) {
            json.set("message", message(seen));
        }
        if (server == null) {
            return json.set("user", user(user));
        }
        String locale = Objects.requireNonNullElse(server.communityLocale, "en-US");
        List<String> features = server.communityLocale == null ? List.of() : List.of("COMMUNITY");
        json.put("guild_locale", locale)
                .set("guild", identified(server.id()).put("locale", locale).set("features", Json.array(features)));
        return json.put("guild_id", installer).set("member", member(server, user));
    }

    /** The users, roles and channels among the values that were picked in a channel. */
    static ObjectNode resolved(Channel where, List<?> values) {
        ObjectNode resolved = Json.object();
        for (Object value : values) {
            if (value instanceof User user) {
                String id = Long.toString(user.id());
                resolved.withObjectProperty("users").set(id, user(user));
                if (where.server != null) {
                    resolved.withObjectProperty("members")
                            .set(id, member(where.server, user).without("user"));
                }
            } else if (value instanceof Role role) {
                resolved.withObjectProperty("roles").set(Long.toString(role.id()), role(role));
            } else if (value instanceof Channel channel) {
                resolved.withObjectProperty("channels")
                        .set(Long.toString(channel.id()), channel(channel).put("permissions", Long.toString(EVERYONE)));
            }
        }
        return resolved;
    }

    private static ObjectNode channelFor(User user, Channel channel) {
        ObjectNode json = channel(channel);
        if (channel.server != null) {
            return json.put("permissions", Long.toString(permissions(channel.server, user)));
        }
        if (!channel.hasBot()) {
            json.withArray("recipients").remove(channel.recipients.indexOf(user));
        }
        return json;
    }

    private static long appPermissions(Channel channel) {
        if (channel.server == null || !channel.hasBot()) {
            return WITHOUT_MEMBERSHIP;
        }
        return EVERYONE & ~Permission.getRaw((channel.parent == null ? channel : channel.parent).denied);
    }

    private static long managerRole(Server server) {
        return server.id() + 1;
    }

    static ObjectNode role(Role role) {
        return role(role.id(), role.name(), role.permissions)
                .put("position", role.position)
                .put("managed", role.managed);
    }

    private static ObjectNode role(long id, String name, long permissions) {
        return identified(id)
                .put("name", name)
                .put("permissions", Long.toString(permissions))
                .put("position", 0)
                .set("colors", Json.object("primary_color", 0));
    }

    /** {@code type} is 0 for a role and 1 for a member. */
    private static ObjectNode overwrite(long id, int type, long allow, long deny) {
        return identified(id)
                .put("type", type)
                .put("allow", Long.toString(allow))
                .put("deny", Long.toString(deny));
    }

    private static ObjectNode identified(long id) {
        return Json.object("id", Long.toString(id));
    }
}
