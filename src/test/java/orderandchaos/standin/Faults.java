package orderandchaos.standin;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes Discord misbehave. What the bot then cannot help, such as a late or repeated answer, is no breach. */
public final class Faults {
    private final World world;
    private final Map<Route, Deque<Fault>> queued = new EnumMap<>(Route.class);
    private final Map<Route, Fault> standing = new EnumMap<>(Route.class);
    private Supplier<Optional<Fault>> chance = Optional::empty;
    private int injected;
    private int held;
    private int releases;

    Faults(World world) {
        this.world = world;
    }

    /** Disturbs the next request of a kind. Several calls disturb several in a row. */
    public Faults once(Route route, Fault fault) {
        world.change(() ->
                queued.computeIfAbsent(route, unused -> new ArrayDeque<>()).add(fault));
        return this;
    }

    /** Disturbs every request of a kind until {@link #clear}. */
    public Faults always(Route route, Fault fault) {
        world.change(() -> standing.put(route, fault));
        return this;
    }

    /** Answers every request with a 503 until {@link #clear}. The gateway stays up, so clicks still reach the bot. */
    public void failRequests() {
        world.change(() -> Stream.of(Route.values()).forEach(route -> standing.put(route, Fault.ERROR_503)));
    }

    /** Disturbs a share of the requests on token and channel routes, each with one of the faults given. */
    public Faults atRate(double share, long seed, Fault... faults) {
        Random random = new Random(seed);
        world.change(() -> chance = () ->
                random.nextDouble() < share ? Optional.of(faults[random.nextInt(faults.length)]) : Optional.empty());
        return this;
    }

    /** How many requests have been disturbed. */
    public int injected() {
        return world.get(() -> injected);
    }

    /** Waits until a slow request is being held. */
    public void awaitHeld() {
        world.await(() -> held > 0, () -> "No request came to be held");
    }

    /** Lets the requests that are held now go on. */
    public void release() {
        world.change(() -> {
            releases++;
            held = 0;
        });
    }

    /** Closes every gateway connection. The bot may resume at once, and is then sent what it missed. */
    public void dropGateway() {
        world.change(world.gateway::drop);
    }

    /** Ends every session as Discord does when the token is reset. */
    public void revokeToken() {
        world.change(world.gateway::rejectToken);
    }

    /** Drops the gateway and leaves the bot's next connection unanswered, so it is back as soon as it is restored. */
    public void holdGateway() {
        world.change(() -> world.gateway.become(Gateway.State.SILENT));
    }

    /** Drops the gateway and refuses connections, so that JDA backs off for seconds and asks for the address anew. */
    public void refuseGateway() {
        world.change(() -> world.gateway.become(Gateway.State.REFUSING));
    }

    /** As {@link #holdGateway}, but for the server's shard alone. Returns once the bot has noticed. */
    public void holdShardOf(Server server) {
        world.change(() -> world.gateway.holdShardOf(server.id()));
        awaitHeldShards(1);
    }

    /** Waits until this many shards have noticed that they are dropped, and ask to come back. */
    public void awaitHeldShards(int count) {
        world.gateway.awaitHeldLogins(count);
    }

    /** Uses up the day's logins but for these. One too many resets the token. The wait is in real time. */
    public void leaveLogins(int count, Duration untilReset) {
        world.change(() -> world.gateway.leaveLogins(count, untilReset));
    }

    public void restoreGateway() {
        world.change(() -> world.gateway.become(Gateway.State.UP));
    }

    /** Ends all faults: nothing more is disturbed, held requests go on, and the gateway is restored. */
    public void clear() {
        world.change(() -> {
            queued.clear();
            standing.clear();
            chance = Optional::empty;
            release();
            restoreGateway();
        });
    }

    Optional<Fault> draw(Route route) {
        Optional<Fault> fault = Optional.ofNullable(queued.get(route))
                .map(Deque::poll)
                .or(() -> Optional.ofNullable(standing.get(route)))
                .or(route.isByToken() || route.isByChannel() ? chance : Optional::empty);
        if (fault.isPresent()) {
            injected++;
        }
        return fault;
    }

    void holdUntilReleased() {
        int before = releases;
        world.change(() -> held++);
        world.waitUntil(() -> releases != before, Duration.ofDays(1));
    }
}
