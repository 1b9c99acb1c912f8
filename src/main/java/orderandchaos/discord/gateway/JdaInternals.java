package orderandchaos.discord.gateway;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.requests.Request;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.AttachedFile;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.handle.SocketHandler;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;

/** All that the bot needs of JDA and has no public method for. A test holds this class to one version of JDA. */
public final class JdaInternals {
    /** What JDA insists on in a channel, and Discord may leave out of one that it hides from the bot. */
    private static final Map<String, Object> CHANNEL_FIELDS =
            Map.of("name", "", "position", 0, "bitrate", 0, "user_limit", 0, "permission_overwrites", List.of());

    private JdaInternals() {}

    /**
     * Makes any request, through JDA's rate limiter and retries. Its public methods need the channel in its cache, which
     * after a restart holds no DM and no archived thread, and they allow only one try at a first answer.
     *
     * @return the answer's body, which is empty if it has none
     */
    public static CompletableFuture<DataObject> request(
            JDA jda, Route.CompiledRoute route, @Nullable DataObject json, Set<? extends AttachedFile> files) {
        BiFunction<Response, Request<DataObject>, DataObject> body =
                (response, request) -> response.optObject().orElseGet(DataObject::empty);
        RestAction<DataObject> action = files.isEmpty()
                ? new RestActionImpl<>(jda, route, json, body)
                : new RestActionImpl<>(
                        jda,
                        route,
                        AttachedFile.createMultipartBody(files, json).build(),
                        body);
        return action.submit();
    }

    /** The same for a request that is answered with a list. */
    public static CompletableFuture<DataArray> list(JDA jda, Route.CompiledRoute route) {
        return new RestActionImpl<DataArray>(jda, route, (response, request) -> response.getArray()).submit();
    }

    /** Mends the events that JDA would drop because of a channel that is hidden from the bot, or unknown to it. */
    static void tolerateHiddenChannels(JDA shard) {
        mend(
                shard,
                "GUILD_CREATE",
                server -> server.optArray("channels")
                        .ifPresent(all -> all.stream(DataArray::getObject).forEach(JdaInternals::complete)));
        mend(shard, "CHANNEL_CREATE", JdaInternals::complete);
        mend(shard, "CHANNEL_UPDATE", JdaInternals::complete);
        mend(shard, "INTERACTION_CREATE", interaction -> {
            Guild server = shard.getGuildById(interaction.getUnsignedLong("guild_id", 0));
            if (server != null && server.getGuildChannelById(interaction.getUnsignedLong("channel_id")) == null) {
                // In a server that it does not know, JDA builds the channel from the interaction itself.
                interaction.getObject("guild").put("id", 0);
                complete(interaction.getObject("channel"));
            }
        });
    }

    /** Whether Discord has listed a server and not yet sent it. JDA's public list lacks those that were down at the start. */
    static boolean awaitsServer(JDA shard, long serverId) {
        return ((JDAImpl) shard).getGuildSetupController().isKnown(serverId);
    }

    private static void complete(DataObject channel) {
        CHANNEL_FIELDS.forEach((field, blank) -> {
            if (channel.isNull(field)) {
                channel.put(field, blank);
            }
        });
    }

    private static void mend(JDA shard, String event, Consumer<DataObject> repair) {
        JDAImpl api = (JDAImpl) shard;
        api.getClient()
                .getHandlers()
                .computeIfPresent(
                        event,
                        (name, handler) -> handler instanceof Mending ? handler : new Mending(api, handler, repair));
    }

    /** Repairs an event before JDA's own handler sees it. */
    private static final class Mending extends SocketHandler {
        private final SocketHandler original;
        private final Consumer<DataObject> repair;

        Mending(JDAImpl api, SocketHandler original, Consumer<DataObject> repair) {
            super(api);
            this.original = original;
            this.repair = repair;
        }

        @Override
        protected @Nullable Long handleInternally(DataObject content) {
            repair.accept(content);
            original.handle(responseNumber, allContent);
            return null;
        }
    }
}
