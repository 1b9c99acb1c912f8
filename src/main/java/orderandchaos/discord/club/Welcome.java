package orderandchaos.discord.club;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.concrete.TextChannel;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import orderandchaos.play.FaultLog;
import orderandchaos.play.Place;
import orderandchaos.play.club.Bulletins;

/** Greets a server that has just added the bot. JDA has other events for those that come with a start or after an outage. */
public final class Welcome extends ListenerAdapter {
    private final Bulletins bulletins;
    private final Executor workers;
    private final FaultLog<Long> faults = new FaultLog<>(Welcome.class);

    public Welcome(Bulletins bulletins, Executor workers) {
        this.bulletins = bulletins;
        this.workers = workers;
    }

    @Override
    public void onGuildJoin(GuildJoinEvent event) {
        Guild server = event.getGuild();
        channelIn(server)
                .map(TextChannel::getIdLong)
                .ifPresent(channelId -> workers.execute(() -> {
                    try {
                        bulletins.welcome(
                                new Place(server.getIdLong(), channelId, channelId, Place.Access.MEMBER),
                                server.getLocale().toLocale());
                    } catch (RuntimeException e) {
                        faults.failed(server.getIdLong(), "A welcome was not stored", e);
                    }
                }));
    }

    /** The channel for Discord's own greetings, or else the first in which everyone may write, which spares one for rules. */
    private static Optional<TextChannel> channelIn(Guild server) {
        Stream<TextChannel> open = server.getTextChannels().stream()
                .filter(channel -> server.getPublicRole()
                        .hasPermission(channel, Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND));
        return Stream.concat(Stream.ofNullable(server.getSystemChannel()), open)
                .filter(channel -> Obstacles.toPosting(channel).isEmpty())
                .findFirst();
    }
}
