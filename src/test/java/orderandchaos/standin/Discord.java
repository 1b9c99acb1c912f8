package orderandchaos.standin;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A Discord on loopback for a real JDA to connect to. The package's documentation shows its use. */
public final class Discord implements AutoCloseable {
    static final String TOKEN = "stand-in.bot.token";

    private final World world;
    private final RestServer rest;
    private final Map<String, User> usersByName = new HashMap<>();
    private final Map<String, Server> serversByName = new HashMap<>();
    private final Map<Set<User>, Channel> privateChats = new HashMap<>();

    private Discord(Clock clock, boolean realTime) {
        world = new World(clock);
        world.gateway.listen();
        rest = new RestServer(world, realTime);
        world.change(() -> world.filesUrl = rest.url() + "/attachments/");
    }

    public static Discord start() {
        return new Discord(Clock.systemUTC(), true);
    }

    /** Starts a stand-in whose interaction tokens age, and whose {@link ChannelLimit} runs, by a test's clock. */
    public static Discord start(Clock clock) {
        return new Discord(clock, false);
    }

    /** The base of the REST API, ending in {@code /api/v10}. */
    public String apiUrl() {
        return rest.url();
    }

    public String token() {
        return TOKEN;
    }

    /** Sets the number of shards that the bot is told to run. Servers go to the shards in turn. */
    public Discord shards(int count) {
        world.change(() -> world.gateway.shards = count);
        return this;
    }

    /** Without history, memory stays bounded: no edit history, and only the latest messages, tokens and pings. */
    public Discord keepHistory(boolean keep) {
        world.change(() -> world.keepsHistory = keep);
        return this;
    }

    /** Switches the limits that run on real time, which start on: 50 requests a second, and a {@link ChannelLimit}. */
    public Discord limitRate(boolean limit) {
        world.change(() -> rest.limitsRate = limit);
        return this;
    }

    /** Refuses every message with a file, as a content filter might. */
    public Discord refusePictures() {
        world.change(() -> world.refusesPictures = true);
        return this;
    }

    /** Sets how long any wait lasts before it fails the test. */
    public Discord patience(Duration patience) {
        world.change(() -> world.patience = patience);
        return this;
    }

    /** Replaces the 3 seconds that the bot has for a first answer. */
    public Discord answerWithin(Duration limit) {
        world.change(() -> world.interactions.answerLimit = limit);
        return this;
    }

    /** Stops recording these kinds of breach. The requests are still refused. */
    public Discord tolerate(Breach.Kind... kinds) {
        world.change(() -> world.tolerated.addAll(List.of(kinds)));
        return this;
    }

    public Application application() {
        return world.application;
    }

    public Faults faults() {
        return world.faults;
    }

    /** The user of the bot under test. */
    public User bot() {
        return world.bot;
    }

    /** The person of that name, made at first use, as are all users and places. Everyone is in every server. */
    public User user(String name) {
        return account(name, false);
    }

    public User otherBot(String name) {
        return account(name, true);
    }

    public Server server(String name) {
        return server(name, true);
    }

    /** A server that the bot's commands reach only through a user install. */
    public Server serverWithoutBot(String name) {
        return server(name, false);
    }

    /** The DM between a user and the bot. */
    public Channel botDm(User user) {
        return user.botDm();
    }

    public Channel friendDm(User one, User other) {
        return privateChat(Channel.Type.DM, one, other);
    }

    public Channel groupDm(User... people) {
        return privateChat(Channel.Type.GROUP_DM, people);
    }

    /** Waits until every shard is connected and commands are registered. */
    public Discord awaitReady() {
        world.gateway.awaitConnected();
        world.application.awaitCommands();
        return this;
    }

    /** Waits until no shard is connected. Call it between stopping a bot and starting the next. */
    public void awaitOffline() {
        world.await(() -> world.gateway.connectedShards() == 0, () -> "The bot is still connected");
        // A real process takes longer to start again than the limit remembers.
        world.change(rest.globalLimit::reset);
    }

    /** Whether this token's interaction came from a channel that the bot was not in at the time. */
    public boolean cameFromOutside(String token) {
        return world.get(() -> world.interactions
                .find(token)
                .filter(interaction -> !interaction.botWasInChannel)
                .isPresent());
    }

    /** Whether requests with this interaction token would be taken now. */
    public boolean honours(String token) {
        return world.get(
                () -> world.interactions.find(token).filter(Discord::honours).isPresent());
    }

    /**
     * Whether the token that last wrote this message still works. A later click without an answer counts against it,
     * since a bot may have kept that click's token instead.
     */
    public boolean hasTokenFor(Message message) {
        return world.get(() -> message.lastWrittenBy != null
                && honours(message.lastWrittenBy)
                && !world.interactions.hasFailedClick(message, message.lastWrittenBy));
    }

    /** How many gateway sessions have been started. */
    public int identifies() {
        return world.get(() -> world.gateway.identifies);
    }

    /** How many times a gateway session has been resumed. */
    public int resumes() {
        return world.get(() -> world.gateway.resumes);
    }

    /** How many requests of a kind have arrived, refused ones included. */
    public long requests(Route route) {
        return world.get(() -> rest.requests.getOrDefault(route, 0L));
    }

    /** How many requests were answered with an HTTP status. */
    public long responses(int status) {
        return world.get(() -> rest.responses.getOrDefault(status, 0L));
    }

    /** Calls back, in order and on one thread, whenever any message is posted or edited. Do not wait in there. */
    public void onMessage(Consumer<Snapshot> listener) {
        world.listeners.add(listener);
    }

    /** Returns the breaches so far and forgets them. Interactions still open are first given their time. */
    public List<Breach> takeBreaches() {
        synchronized (world) {
            world.interactions.awaitAnswers();
            List<Breach> breaches = List.copyOf(world.breaches);
            world.breaches.clear();
            return breaches;
        }
    }

    public void assertNoBreaches() {
        List<Breach> breaches = takeBreaches();
        if (!breaches.isEmpty()) {
            throw new AssertionError(breaches.stream()
                    .map(Breach::toString)
                    .collect(Collectors.joining("\n  ", "The bot broke Discord's rules:\n  ", "")));
        }
    }

    /** Stops listening, and fails if there was a breach. */
    @Override
    public void close() {
        world.faults.clear();
        try {
            assertNoBreaches();
        } finally {
            rest.stop();
            world.gateway.shutDown();
            world.stopCallbacks();
        }
    }

    private static boolean honours(Interaction interaction) {
        return interaction.answer != null && !interaction.hasExpired();
    }

    private User account(String name, boolean isBot) {
        return world.get(() -> usersByName.computeIfAbsent(name, unused -> {
            User user = new User(world, name, isBot);
            world.users.put(user.id(), user);
            return user;
        }));
    }

    private Server server(String name, boolean hasBot) {
        return world.get(() -> serversByName.computeIfAbsent(name, unused -> Server.create(world, name, hasBot)));
    }

    private Channel privateChat(Channel.Type type, User... people) {
        return world.get(
                () -> privateChats.computeIfAbsent(Set.of(people), unused -> Channel.privateChat(world, type, people)));
    }
}
