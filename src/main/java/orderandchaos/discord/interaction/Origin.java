package orderandchaos.discord.interaction;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;

/**
 * Where an interaction came from and what is allowed there, read from the interaction itself. JDA's cache knows nothing true
 * of the channels that Discord hides from the bot.
 */
final class Origin {

    /** The key under which an interaction names the server that has installed the bot. */
    private static final String SERVER_INSTALL = "0";

    private final DataObject payload;
    private final ChannelType type;
    private final Place place;

    Origin(GenericInteractionCreateEvent event) {
        payload = requireNonNull(event.getRawData()).getObject("d");
        DataObject channel = payload.getObject("channel");
        type = ChannelType.fromId(channel.getInt("type"));
        long serverId = payload.getUnsignedLong("guild_id", 0);
        long channelId = event.getChannelIdLong();
        long parentId = type.isThread() ? channel.getUnsignedLong("parent_id") : channelId;
        place = new Place(serverId, channelId, parentId, access(event, serverId));
    }

    Place place() {
        return place;
    }

    /** What is selected in a menu. */
    List<String> values() {
        return payload.getObject("data").optArray("values").stream()
                .flatMap(values -> values.stream(DataArray::getString))
                .toList();
    }

    /** The server's own language. Only a Community server has one: for all others Discord says English. */
    Optional<Locale> serverLanguage() {
        return payload.optObject("guild")
                .flatMap(server -> server.optArray("features"))
                .filter(features -> features.toList().contains("COMMUNITY"))
                .map(any -> language("guild_locale"));
    }

    Locale userLanguage() {
        return language("locale");
    }

    /** Everyone has the role whose id is the server's, which Discord does not list. */
    boolean hasRole(long roleId) {
        return roleId == place.serverId()
                || payload.optObject("member")
                        .filter(member -> member.getArray("roles").toList().contains(Long.toString(roleId)))
                        .isPresent();
    }

    boolean managesServer() {
        return memberMay(Permission.MANAGE_SERVER);
    }

    /**
     * Answers need no permission, but where the bot is a member, timeouts and reminders come through the channel. In a
     * thread it also needs Send Messages, to take the thread out of the archive.
     */
    Optional<String> missingForGames(Wording words) {
        if (!place.botIsMember()) {
            return Optional.empty();
        }
        return type.isAudio()
                ? missing(words, Permission.VIEW_CHANNEL, Permission.VOICE_CONNECT, sending())
                : missing(words, Permission.VIEW_CHANNEL, sending(), Permission.MESSAGE_SEND);
    }

    Optional<String> missingForFiles(Wording words) {
        return missing(words, Permission.MESSAGE_ATTACH_FILES);
    }

    /** Why nobody else could see a message here. */
    Optional<String> missingAudience(Wording words) {
        if (place.isBotDm()) {
            return Optional.of(words.of("place.alone"));
        }
        return place.access() == Place.Access.PRIVATE_GUEST
                ? withheldFromMember()
                        .map(permission -> words.of("place.private_only", words.of("permission", permission)))
                : Optional.empty();
    }

    /** A thread has no permissions of its own, so its parent is named. */
    private Optional<String> missing(Wording words, Permission... needed) {
        return Stream.of(needed)
                .filter(permission -> place.inServer() && !botMay(permission))
                .findFirst()
                .map(permission -> words.of(
                        "place.missing_permission",
                        words.of("permission", permission),
                        Text.channel(place.parentId())));
    }

    private Place.Access access(GenericInteractionCreateEvent event, long serverId) {
        if (serverId == 0) {
            return event.getContext() == InteractionContextType.BOT_DM ? Place.Access.MEMBER : Place.Access.GUEST;
        }
        Guild server = event.getJDA().getGuildById(serverId);
        if (server != null) {
            return isShutOut(server, event.getChannelIdLong()) ? Place.Access.GUEST : Place.Access.MEMBER;
        }
        boolean installedByServer =
                payload.getObject("authorizing_integration_owners").hasKey(SERVER_INSTALL);
        return installedByServer || withheldFromMember().isEmpty() ? Place.Access.GUEST : Place.Access.PRIVATE_GUEST;
    }

    /** Commands reach the bot even from a private thread that it has not been added to. */
    private boolean isShutOut(Guild server, long channelId) {
        if (type != ChannelType.GUILD_PRIVATE_THREAD || botMay(Permission.MANAGE_THREADS)) {
            return false;
        }
        ThreadChannel thread = server.getThreadChannelById(channelId);
        return thread == null || !thread.isJoined();
    }

    /** The permission for lack of which Discord makes every reply of a user install private. */
    private Optional<Permission> withheldFromMember() {
        return Stream.of(Permission.USE_EXTERNAL_APPLICATIONS, sending())
                .filter(permission -> !memberMay(permission))
                .findFirst();
    }

    /** The nearest language that the bot speaks. */
    private Locale language(String field) {
        return Wording.in(Locale.forLanguageTag(payload.getString(field, "en"))).language();
    }

    private Permission sending() {
        return type.isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND;
    }

    private boolean botMay(Permission permission) {
        return grants(payload.getUnsignedLong("app_permissions", 0), permission);
    }

    private boolean memberMay(Permission permission) {
        return payload.optObject("member")
                .filter(member -> grants(member.getUnsignedLong("permissions", 0), permission))
                .isPresent();
    }

    private static boolean grants(long held, Permission permission) {
        return (held & Permission.getRaw(permission, Permission.ADMINISTRATOR)) != 0;
    }
}
