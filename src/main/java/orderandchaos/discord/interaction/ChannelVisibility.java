package orderandchaos.discord.interaction;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.IPermissionHolder;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.PermissionOverride;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.attribute.IAgeRestrictedChannel;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import orderandchaos.play.Place;
import orderandchaos.play.visibility.VisibleChannels;

/**
 * Works out who can read which channels, from the roles in an interaction and the overwrites in JDA's cache. Whatever
 * cannot be known counts as unseen. A channel that is hidden from the bot is among those: Discord sends it as closed to all.
 */
public final class ChannelVisibility {
    private ChannelVisibility() {}

    /** What a member can read. */
    static VisibleChannels of(Member member, Place place) {
        return where(member.getGuild(), place, channel -> mayRead(member, channel));
    }

    /** What all can read who can read that place, and so what a public message there may tell of. */
    public static VisibleChannels sharedIn(Guild server, Place place) {
        Readers readers = Readers.of(server, place);
        return where(server, place, channel -> readers.areLetInto(channel) && readers.noneIsBarredFrom(channel));
    }

    /** Whether the first place is known to be closed to a role or a member that is let into the second. */
    public static boolean isMorePrivate(Guild server, Place one, Place other) {
        return one.channelId() != other.channelId()
                && known(server, one.channelId())
                        .or(() -> known(server, one.parentId()))
                        .filter(channel -> !Readers.of(server, other).areLetInto(channel))
                        .isPresent();
    }

    /** Those who can read a place: by role, by name, and who is kept out. One that the bot cannot view may be open to all. */
    private record Readers(List<Role> roles, Set<Long> named, Set<Long> barred) {
        static Readers of(Guild server, Place place) {
            Optional<GuildChannel> channel = known(server, place.parentId());
            return new Readers(
                    server.getRoles().stream()
                            .filter(role -> !role.getTags().isBot())
                            .filter(role -> channel.map(it -> role.hasPermission(it, Permission.VIEW_CHANNEL))
                                    .orElse(true))
                            .toList(),
                    channel.map(Readers::namedIn).orElse(Set.of()),
                    channel.map(Readers::barredFrom).orElse(Set.of()));
        }

        boolean areLetInto(GuildChannel channel) {
            return roles.stream().allMatch(role -> mayRead(role, channel))
                    && (mayRead(channel.getGuild().getPublicRole(), channel)
                            || namedIn(channel).containsAll(named));
        }

        boolean noneIsBarredFrom(GuildChannel channel) {
            return barred.containsAll(barredFrom(channel));
        }

        private static Set<Long> namedIn(GuildChannel channel) {
            return holders(
                    channel, it -> it.isMemberOverride() && it.getAllowed().contains(Permission.VIEW_CHANNEL));
        }

        private static Set<Long> barredFrom(GuildChannel channel) {
            return holders(channel, it -> it.getDenied().contains(Permission.VIEW_CHANNEL));
        }

        /** The roles and members with such an overwrite, other than everyone and the bot. */
        private static Set<Long> holders(GuildChannel channel, Predicate<PermissionOverride> wanted) {
            Guild server = channel.getGuild();
            return channel.getPermissionContainer().getPermissionOverrides().stream()
                    .filter(wanted)
                    .map(PermissionOverride::getIdLong)
                    .filter(id -> id != server.getIdLong()
                            && id != server.getSelfMember().getIdLong())
                    .collect(Collectors.toSet());
        }
    }

    private static VisibleChannels where(Guild server, Place place, Predicate<GuildChannel> readable) {
        Stream<Long> others =
                server.getChannelCache().asList().stream().filter(readable).map(GuildChannel::getIdLong);
        return new VisibleChannels(
                place, Stream.concat(others, Stream.of(place.channelId())).collect(Collectors.toSet()));
    }

    private static Optional<GuildChannel> known(Guild server, long channelId) {
        return Optional.ofNullable(server.getGuildChannelById(channelId))
                .filter(channel -> server.getSelfMember().hasPermission(channel, Permission.VIEW_CHANNEL));
    }

    /** The bot is told neither who is in a private thread nor how old anyone is. An archived thread is not in the cache. */
    private static boolean mayRead(IPermissionHolder reader, GuildChannel channel) {
        if (channel instanceof ThreadChannel thread) {
            return thread.isPublic() && mayRead(reader, thread.getParentChannel());
        }
        return !(channel instanceof IAgeRestrictedChannel restricted && restricted.isNSFW())
                && reader.hasAccess(channel)
                && reader.hasPermission(channel, Permission.MESSAGE_HISTORY);
    }
}
