package orderandchaos.discord.delivery;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import orderandchaos.discord.gateway.DiscordClock;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.gateway.JdaInternals;
import orderandchaos.discord.text.View;
import orderandchaos.play.Place;

/** Looks in a channel for a message that the bot may have posted there. Discord does not store nonces. */
record ChannelHistory(Gateway gateway) {
    /** What tells a message from the bot's others: its plain content, or else its controls' ids, or else its texts. */
    static int mark(View view) {
        return mark(DataObject.fromJson(
                view.asNew(new MessageCreateBuilder()).build().toData().toJson()));
    }

    /** Without the permission, which most servers give to everyone, Discord shows every channel as empty. */
    boolean isOpen(Place place) {
        return place.botIsMember()
                && (!place.inServer()
                        || isAwaited(place)
                        || gateway.server(place.serverId())
                                .map(server -> server.getGuildChannelById(place.parentId()))
                                .filter(channel -> channel.getGuild()
                                        .getSelfMember()
                                        .hasPermission(channel, Permission.VIEW_CHANNEL, Permission.MESSAGE_HISTORY))
                                .isPresent());
    }

    /** The ids of the bot's messages with that mark, among the first hundred since then. */
    CompletableFuture<List<Long>> find(Place place, Instant since, int mark) {
        if (isAwaited(place)) {
            return CompletableFuture.failedFuture(new RejectedExecutionException("its server is not available yet"));
        }
        JDA jda = gateway.anyShard();
        long after =
                TimeUtil.getDiscordTimestamp(since.minus(DiscordClock.TOLERANCE).toEpochMilli());
        Route.CompiledRoute route = Route.Messages.GET_MESSAGE_HISTORY
                .compile(Long.toString(place.channelId()))
                .withQueryParams("after", Long.toString(after), "limit", "100");
        return JdaInternals.list(jda, route)
                .thenApply(page -> page.stream(DataArray::getObject)
                        .filter(message -> message.getObject("author").getUnsignedLong("id")
                                == jda.getSelfUser().getIdLong())
                        .filter(message -> mark(message) == mark)
                        .map(message -> message.getUnsignedLong("id"))
                        .toList());
    }

    /** Until Discord has sent a server, the bot's permissions there are unknown. */
    private boolean isAwaited(Place place) {
        return place.inServer()
                && gateway.server(place.serverId()).isEmpty()
                && (gateway.isCutOff(place) || gateway.awaitsServer(place.serverId()));
    }

    private static int mark(DataObject message) {
        String content = message.getString("content", "").strip();
        if (!content.isEmpty()) {
            return content.hashCode();
        }
        Collection<?> components =
                message.optArray("components").orElseGet(DataArray::empty).toList();
        Set<String> ids = values("custom_id", components).collect(Collectors.toSet());
        return (ids.isEmpty() ? values("content", components).collect(Collectors.toSet()) : ids).hashCode();
    }

    /** A field's values at any depth. */
    private static Stream<String> values(String field, Object json) {
        if (json instanceof Map<?, ?> object) {
            return object.get(field) instanceof String value
                    ? Stream.of(value.strip())
                    : values(field, object.values());
        }
        return json instanceof Collection<?> items
                ? items.stream().flatMap(item -> values(field, item))
                : Stream.empty();
    }
}
