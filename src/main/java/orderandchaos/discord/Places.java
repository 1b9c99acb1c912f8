package orderandchaos.discord;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import orderandchaos.play.Place;

/** Reads from an interaction where it happened and what is allowed there. */
final class Places {
    /** Answers need no permission, but timeouts and reminders come through the channel. */
    static final List<Permission> FOR_GAMES = List.of(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND);

    static final List<Permission> FOR_FILES = List.of(Permission.MESSAGE_ATTACH_FILES);

    /** All that the bot asks for. */
    static final long PERMISSIONS = Permission.getRaw(FOR_GAMES)
            | Permission.getRaw(FOR_FILES)
            | Permission.MESSAGE_SEND_IN_THREADS.getRawValue();

    private Places() {}

    static Place of(Interaction interaction) {
        Guild server = interaction.getGuild();
        long channelId = interaction.getChannelIdLong();
        // JDA knows a thread's parent only in the bot's own servers.
        long parentId = interaction.isFromAttachedGuild() && interaction.getChannel() instanceof ThreadChannel thread
                ? thread.getParentChannel().getIdLong()
                : channelId;
        return new Place(server == null ? 0 : server.getIdLong(), channelId, parentId, access(interaction));
    }

    static boolean managesServer(Interaction interaction) {
        return memberMay(interaction, Permission.MANAGE_SERVER);
    }

    static Optional<String> missing(Wording words, Interaction interaction, List<Permission> needed) {
        if (!interaction.isFromAttachedGuild()) {
            return Optional.empty();
        }
        GuildChannel channel = interaction.getGuildChannel();
        boolean thread = channel.getType().isThread();
        return needed.stream()
                .map(permission -> thread && permission == Permission.MESSAGE_SEND
                        ? Permission.MESSAGE_SEND_IN_THREADS
                        : permission)
                .filter(permission -> !channel.getGuild().getSelfMember().hasPermission(channel, permission))
                .findFirst()
                .map(permission -> words.of(
                        "place.missing_permission",
                        words.of("permission", permission),
                        Text.channel(channel.getIdLong())));
    }

    static Optional<String> missingAudience(Wording words, Interaction interaction, Place place) {
        if (interaction.getContext() == InteractionContextType.BOT_DM) {
            return Optional.of(words.of("place.alone"));
        }
        return place.access() == Place.Access.PRIVATE_GUEST
                ? Optional.of(words.of("place.private_only"))
                : Optional.empty();
    }

    private static Place.Access access(Interaction interaction) {
        if (interaction.isFromAttachedGuild()) {
            return Place.Access.MEMBER;
        }
        if (interaction.getGuild() == null) {
            return interaction.getContext() == InteractionContextType.BOT_DM ? Place.Access.MEMBER : Place.Access.GUEST;
        }
        return memberMay(interaction, Permission.USE_EXTERNAL_APPLICATIONS)
                ? Place.Access.GUEST
                : Place.Access.PRIVATE_GUEST;
    }

    private static boolean memberMay(Interaction interaction, Permission permission) {
        Member member = interaction.getMember();
        if (member == null) {
            return false;
        }
        Set<Permission> held = member.getPermissions(interaction.getGuildChannel());
        return held.contains(permission) || held.contains(Permission.ADMINISTRATOR);
    }
}
