package orderandchaos.discord;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Activity;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The connection to Discord: its shards, and the state that they are in. It asks for no intent. */
public final class Gateway implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);
    private static final int LONGEST_RECONNECT_DELAY_SECONDS = 60;
    private static final int IDLE_CONNECTIONS = 64;

    private final ShardManager shards;
    private final Set<Integer> readyShards = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private final CompletableFuture<ConnectionException> fatal = new CompletableFuture<>();

    /** Comes with {@link #connect}, because the handlers behind it need this gateway. */
    private volatile @Nullable Router router;

    public Gateway(DiscordSettings settings) {
        shards = DefaultShardManagerBuilder.createLight(settings.token(), List.of())
                .setRestConfig(restConfig(settings))
                .setSessionController(new SameAddress())
                .setShardsTotal(settings.shards() == 0 ? -1 : settings.shards())
                .setMaxReconnectDelay(LONGEST_RECONNECT_DELAY_SECONDS)
                .setEnableShutdownHook(false)
                .setUseShutdownNow(true)
                .setGatewayPool(gatewayPool(), true)
                .setHttpClient(httpClient())
                .setActivity(Activity.customStatus(Text.of("presence")))
                .addEventListeners(new Watcher(), (EventListener)
                        event -> requireNonNull(router).onEvent(event))
                .build(false);
    }

    /** JDA's own keeps five connections for ten seconds, so that most answers would begin with a handshake. */
    private static OkHttpClient httpClient() {
        return new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 1, TimeUnit.MINUTES))
                .addNetworkInterceptor(Gateway::withoutDelay)
                .build();
    }

    /** A picture goes out in several writes, and by default the last would wait until the others are acknowledged. */
    private static Response withoutDelay(Interceptor.Chain chain) throws IOException {
        requireNonNull(chain.connection()).socket().setTcpNoDelay(true);
        return chain.proceed(chain.request());
    }

    /** JDA's own throws once it is shut down, and a click that is then on its way in is logged whole as an error. */
    private static ScheduledThreadPoolExecutor gatewayPool() {
        return new ScheduledThreadPoolExecutor(1, Workers.threads("gateway"), new ThreadPoolExecutor.DiscardPolicy());
    }

    static RestConfig restConfig(DiscordSettings settings) {
        return settings.apiUrl() == null
                ? new RestConfig()
                : new RestConfig().setBaseUrl(settings.apiUrl().toString());
    }

    /** Returns once every shard is ready and the commands have had their first try. */
    public void connect(Application application, Router router, Registration commands) {
        // Otherwise JDA captures a stack trace for every request.
        RestAction.setPassContext(false);
        this.router = router;
        try {
            shards.login();
        } catch (InvalidTokenException e) {
            throw ConnectionException.rejectedToken();
        } catch (ErrorResponseException | IllegalStateException e) {
            throw new ConnectionException("Discord turned the bot's start down: " + e.getMessage());
        }
        // The shards connect meanwhile.
        commands.ensure().join();
        if (CompletableFuture.anyOf(ready, fatal).join() instanceof ConnectionException refused) {
            throw refused;
        }
        LOG.info("Add {} to a server: {}", application.name(), application.inviteUrl());
        application
                .endpointUrl()
                .ifPresent(url ->
                        LOG.warn("The application has an Interactions Endpoint URL, so no command will reach this bot."
                                + " Clear it under General Information in the Developer Portal."));
    }

    /** Whether every shard is connected, so that every player can move. */
    public boolean isUp() {
        return ready.isDone()
                && shards.getShards().stream().allMatch(shard -> shard.getStatus() == JDA.Status.CONNECTED);
    }

    /** Blocks until Discord ends a session for good, and gives the reason. */
    public ConnectionException awaitFatal() {
        return fatal.join();
    }

    /** Any shard can make any request. */
    public JDA anyShard() {
        return shards.getShardCache().iterator().next();
    }

    @Override
    public void close() {
        shards.shutdown();
    }

    /** After a failed connect JDA would fall back to Discord's own host, even behind a proxy or a stand-in. */
    private static final class SameAddress extends ConcurrentSessionController {
        private volatile String address = "";

        @Override
        public ShardedGateway getShardedGateway(JDA shard) {
            ShardedGateway gateway = super.getShardedGateway(shard);
            address = gateway.getUrl();
            return gateway;
        }

        @Override
        public String getGateway() {
            return address;
        }
    }

    private final class Watcher extends ListenerAdapter {
        @Override
        public void onReady(ReadyEvent event) {
            JDA.ShardInfo shard = event.getJDA().getShardInfo();
            readyShards.add(shard.getShardId());
            if (readyShards.size() == shard.getShardTotal()) {
                ready.complete(null);
            }
        }

        @Override
        public void onShutdown(ShutdownEvent event) {
            CloseCode code = event.getCloseCode();
            if (code == CloseCode.AUTHENTICATION_FAILED) {
                fatal.complete(ConnectionException.rejectedToken());
            } else if (code != null && !code.isReconnect()) {
                fatal.complete(new ConnectionException("Discord ended the session: " + code.getMeaning()));
            }
        }
    }
}
