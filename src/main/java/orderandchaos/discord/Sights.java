package orderandchaos.discord;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.attribute.IAgeRestrictedChannel;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import orderandchaos.play.Place;
import orderandchaos.play.Sight;

/**
 * Works out which channels a member can read, from their roles in the interaction and the overwrites in JDA's cache. Whatever
 * cannot be known counts as unseen. A channel that is hidden from the bot is among those: Discord sends it as closed to all.
 */
final class Sights {
    private Sights() {}

    static Sight of(Interaction interaction, Place place) {
        Member member = interaction.getMember();
        if (member == null || member.isDetached()) {
            return Sight.onlyOf(place);
        }
        Stream<Long> readable = member.getGuild().getChannelCache().asList().stream()
                .filter(channel -> mayRead(member, channel))
                .map(GuildChannel::getIdLong);
        return new Sight(
                place, Stream.concat(readable, Stream.of(place.channelId())).collect(Collectors.toSet()));
    }

    /** The bot is told neither who is in a private thread nor how old anyone is. An archived thread is not in the cache. */
    private static boolean mayRead(Member member, GuildChannel channel) {
        if (channel instanceof ThreadChannel thread) {
            return thread.isPublic() && mayRead(member, thread.getParentChannel());
        }
        return !(channel instanceof IAgeRestrictedChannel restricted && restricted.isNSFW())
                && member.hasAccess(channel)
                && member.hasPermission(channel, Permission.MESSAGE_HISTORY);
    }
}
