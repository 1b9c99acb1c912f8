package orderandchaos.discord.gateway;

import static java.util.Objects.requireNonNull;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Activity;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.StatusChangeEvent;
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
import net.dv8tion.jda.api.utils.cache.CacheFlag;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Place;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The connection to Discord: its shards, and the state that they are in. It asks for no intent. */
public final class Gateway implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);
    private static final int LONGEST_RECONNECT_DELAY_SECONDS = 60;
    private static final int IDLE_CONNECTIONS = 64;

    private final WebSocketFactory sockets = new WebSocketFactory();
    private final ExecutorService requests = requestPool();
    private final Echoes echoes = new Echoes();
    private final OutageWatch outages;
    private final ShardManager shards;
    private final Set<Integer> readyShards = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private final CompletableFuture<ConnectionException> fatal = new CompletableFuture<>();

    /** Added after the shards are built, because the handlers behind them need this gateway. */
    private final List<EventListener> listeners = new CopyOnWriteArrayList<>();

    public Gateway(DiscordSettings settings, DiscordClock clock) {
        outages = new OutageWatch(settings, clock);
        shards = DefaultShardManagerBuilder.createLight(settings.token(), List.of())
                .enableCache(CacheFlag.MEMBER_OVERRIDES) // For ChannelVisibility.
                .setRestConfig(restConfig(settings).setRateLimiterFactory(FirstAnswers::new))
                .setSessionController(new SameAddress())
                .setWebsocketFactory(sockets)
                .setShardsTotal(settings.shards() == 0 ? -1 : settings.shards())
                .setMaxReconnectDelay(LONGEST_RECONNECT_DELAY_SECONDS)
                .setEnableShutdownHook(false)
                .setUseShutdownNow(true)
                .setEventPassthrough(true)
                .setGatewayPool(gatewayPool(), true)
                .setCallbackPool(new ForkJoinPool(1), false) // Left open, so that cancelled requests still end.
                .setRateLimitElastic(requests, false)
                .setHttpClient(httpClient(clock))
                .setActivity(Activity.customStatus(Wording.ENGLISH.of("presence")))
                .addEventListeners(
                        new Watcher(), (EventListener) event -> listeners.forEach(listener -> listener.onEvent(event)))
                .build(false);
    }

    /** Keeps connections open for reuse. JDA's default closes all but five, so most requests would need a handshake. */
    private OkHttpClient httpClient(DiscordClock clock) {
        return new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 1, TimeUnit.MINUTES))
                .addInterceptor(new GlobalLimit())
                .addInterceptor(echoes)
                .addInterceptor(outages)
                .addInterceptor(clock)
                .addNetworkInterceptor(Gateway::withoutDelay)
                .build();
    }

    /** Sets TCP_NODELAY. Without it the last packet of a picture waits until the earlier ones are acknowledged. */
    private static Response withoutDelay(Interceptor.Chain chain) throws IOException {
        requireNonNull(chain.connection()).socket().setTcpNoDelay(true);
        return chain.proceed(chain.request());
    }

    /**
     * The thread for JDA's gateway tasks, which drops those that come after shutdown. JDA's default throws instead, and
     * JDA then logs the click that was arriving as an error, with its token.
     */
    private static ScheduledThreadPoolExecutor gatewayPool() {
        return new ScheduledThreadPoolExecutor(1, Workers.threads("gateway"), new ThreadPoolExecutor.DiscardPolicy());
    }

    /**
     * A thread for each request in flight. JDA's default keeps idle ones for two minutes after a rush, and at shutdown
     * interrupts the busy ones, which it then logs as errors.
     */
    private static ExecutorService requestPool() {
        return new ThreadPoolExecutor(
                1, Integer.MAX_VALUE, 10, TimeUnit.SECONDS, new SynchronousQueue<>(), Workers.threads("request"));
    }

    static RestConfig restConfig(DiscordSettings settings) {
        return settings.apiUrl() == null
                ? new RestConfig()
                : new RestConfig().setBaseUrl(settings.apiUrl().toString());
    }

    /** Starts to connect the shards. Requests can be made from now on. */
    public void logIn(EventListener router) {
        // Otherwise JDA captures a stack trace for every request.
        RestAction.setPassContext(false);
        listen(router);
        try {
            shards.login();
        } catch (InvalidTokenException e) {
            throw ConnectionException.rejectedToken();
        } catch (ErrorResponseException | IllegalStateException e) {
            throw new ConnectionException("Discord turned the bot's start down: " + e.getMessage());
        }
    }

    /** Returns once every shard is ready, and throws if {@code stop} is cancelled first. */
    public void awaitReady(Application application, CompletableFuture<?> stop) {
        if (CompletableFuture.anyOf(ready, fatal, stop).join() instanceof ConnectionException refused) {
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

    public boolean isAnyShardUp() {
        return shards.getShards().stream().anyMatch(shard -> shard.getStatus() == JDA.Status.CONNECTED);
    }

    /** Whether answers and redraws get through. May wait a few seconds for Discord. */
    public boolean takesRequests() {
        return outages.takesRequests();
    }

    /** Whether a click in this place would be lost, because the shard that it comes through is down. */
    public boolean isCutOff(Place place) {
        // Discord does not say whether a server without the bot uses its own shard or, as DMs do, the first.
        return isDown((int) ((place.serverId() >>> 22) % shards.getShardsTotal()))
                || (!place.botIsMember() && isDown(0));
    }

    private boolean isDown(int shardId) {
        JDA shard = shards.getShardById(shardId);
        return shard == null || shard.getStatus() != JDA.Status.CONNECTED;
    }

    /** Blocks until Discord ends a session for good, and gives the reason. */
    public ConnectionException awaitFatal() {
        return fatal.join();
    }

    /** Whether the bot is in a server that is missing from JDA's cache, as during that server's outage. */
    public boolean awaitsServer(long serverId) {
        return shards.getShards().stream().anyMatch(shard -> JdaInternals.awaitsServer(shard, serverId));
    }

    /** A server that the bot is in and can see. */
    public Optional<Guild> server(long serverId) {
        return Optional.ofNullable(shards.getGuildById(serverId));
    }

    public Echoes echoes() {
        return echoes;
    }

    /** Adds a listener, which runs on JDA's event thread. */
    public void listen(EventListener listener) {
        listeners.add(listener);
    }

    /** Any shard can make any request, but only one that has been ready knows the application's id. */
    public JDA anyShard() {
        return readyShards.stream()
                .map(shards::getShardById)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> shards.getShardCache().iterator().next());
    }

    @Override
    public void close() {
        shards.shutdown();
        requests.shutdown();
    }

    /**
     * Keeps the gateway's address for reconnects, and picks the proxy for it. After a failed connect JDA would
     * otherwise dial Discord's own host, whatever the settings say.
     */
    private final class SameAddress extends ConcurrentSessionController {
        private volatile String address = "";

        @Override
        public ShardedGateway getShardedGateway(JDA shard) {
            ShardedGateway gateway = super.getShardedGateway(shard);
            address = gateway.getUrl();
            Proxies.apply(sockets, address);
            return gateway;
        }

        @Override
        public String getGateway() {
            return address;
        }
    }

    private final class Watcher extends ListenerAdapter {
        /** Not {@code onReady}, which JDA calls just before the shard counts as connected. */
        @Override
        public void onStatusChange(StatusChangeEvent event) {
            if (event.getNewStatus() == JDA.Status.LOADING_SUBSYSTEMS) {
                // The shard's servers come next.
                JdaInternals.tolerateHiddenChannels(event.getJDA());
            }
            if (event.getNewStatus() != JDA.Status.CONNECTED) {
                return;
            }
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
