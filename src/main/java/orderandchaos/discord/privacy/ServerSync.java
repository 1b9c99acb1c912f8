package orderandchaos.discord.privacy;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.channel.ChannelCreateEvent;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GenericGuildEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.session.GenericSessionEvent;
import net.dv8tion.jda.api.sharding.ShardManager;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.play.privacy.Servers;

/**
 * Tells {@link Servers} which servers and channels Discord has. It hands over the whole list and not each event, so that
 * what happened while the bot was down is noticed in the same way.
 */
public final class ServerSync {
    /** Without any news it still looks this often, for erasures that have fallen due. */
    private static final Duration INTERVAL = Duration.ofHours(1);

    private final Gateway gateway;
    private final Servers servers;
    private final Clock clock;
    private final AtomicBoolean news = new AtomicBoolean();
    private volatile Instant nextLook = Instant.MIN;

    public ServerSync(Gateway gateway, Servers servers, Clock clock) {
        this.gateway = gateway;
        this.servers = servers;
        this.clock = clock;
        gateway.listen(this::note);
    }

    /** A chore. It waits while any shard is down, since that shard's servers would seem to have removed the bot. */
    public void look() {
        if (news.getAndSet(false)) {
            nextLook = Instant.MIN;
        }
        Instant now = clock.instant();
        if (now.isBefore(nextLook) || !gateway.isUp()) {
            return;
        }
        ShardManager shards = requireNonNull(gateway.anyShard().getShardManager());
        Set<Long> present = shards.getGuilds().stream().map(Guild::getIdLong).collect(Collectors.toSet());
        servers.update(
                present,
                gateway::awaitsServer,
                (serverId, channelId) ->
                        gateway.server(serverId).map(server -> server.getGuildChannelById(channelId) != null));
        nextLook = now.plus(INTERVAL);
    }

    private void note(GenericEvent event) {
        if (event instanceof GenericGuildEvent
                || event instanceof UnavailableGuildLeaveEvent
                || event instanceof GenericSessionEvent
                || event instanceof ChannelCreateEvent
                || event instanceof ChannelDeleteEvent) {
            news.set(true);
        }
    }
}
