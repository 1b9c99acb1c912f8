package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.java_websocket.WebSocket;
import org.java_websocket.framing.CloseFrame;

/** The gateway protocol: a session for each shard, which outlives its connection and can be resumed. */
final class Gateway {
    enum State {
        UP,
        SILENT,
        REFUSING
    }

    private static final int PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
    private static final int LOGINS_A_DAY = 1000;
    private static final int EVENTS_KEPT = 4096;

    int shards = 1;
    int identifies;
    int resumes;

    private final World world;
    private final Map<Integer, Session> sessions = new HashMap<>();
    private final Map<WebSocket, JsonNode> heldLogins = new LinkedHashMap<>();
    private GatewaySocket listener;
    private State state = State.UP;
    private Session heldSession;
    private int loginsLeft = LOGINS_A_DAY;
    private Instant loginsReset = Instant.now().plus(Duration.ofDays(1));

    private static final class Session {
        final String id;
        final int shard;
        final int shardCount;
        final Deque<String> recent = new ArrayDeque<>();
        WebSocket socket;
        int sequence;

        Session(String id, int shard, int shardCount) {
            this.id = id;
            this.shard = shard;
            this.shardCount = shardCount;
        }

        boolean serves(long serverId) {
            return (serverId >> 22) % shardCount == shard;
        }

        void dispatch(String event, JsonNode data) {
            sequence++;
            String frame =
                    Json.object("op", 0, "t", event, "s", sequence, "d", data).toString();
            recent.add(frame);
            if (recent.size() > EVENTS_KEPT) {
                recent.remove();
            }
            if (socket != null) {
                GatewaySocket.send(socket, frame);
            }
        }
    }

    Gateway(World world) {
        this.world = world;
    }

    void listen() {
        listener = GatewaySocket.open(world);
    }

    void shutDown() {
        listener.shutDown();
    }

    JsonNode describe() {
        // Concurrent identifies spare a test JDA's 5 seconds between shards.
        JsonNode limit = Json.object("total", LOGINS_A_DAY, "remaining", loginsLeft(), "max_concurrency", shards)
                .put("reset_after", Duration.between(Instant.now(), loginsReset).toMillis() + 1);
        return Json.object("url", listener.url(), "shards", shards, "session_start_limit", limit);
    }

    /** Sends an event to the server's shard (0 stands for no server), and says whether that shard has a session. */
    boolean dispatch(long serverId, String event, JsonNode data) {
        Optional<Session> session = session(serverId);
        session.ifPresent(found -> found.dispatch(event, data));
        return session.isPresent();
    }

    boolean isConnected(long serverId) {
        return session(serverId).filter(session -> session.socket != null).isPresent();
    }

    long connectedShards() {
        return sessions.values().stream()
                .filter(session -> session.socket != null)
                .count();
    }

    /** Does not wait for a shard that a test holds down. */
    void awaitConnected() {
        world.await(
                () -> sessions.containsKey(0)
                        && connectedShards() + (heldSession == null ? 0 : 1) == sessions.get(0).shardCount,
                () -> "The bot is not connected to the gateway");
    }

    boolean refusesConnections() {
        return state == State.REFUSING;
    }

    void become(State next) {
        state = next;
        if (next == State.UP) {
            heldSession = null;
            heldLogins.forEach(this::receive);
            heldLogins.clear();
        } else {
            drop();
        }
    }

    void holdShardOf(long serverId) {
        heldSession = session(serverId).orElseThrow();
        close(heldSession, CloseFrame.GOING_AWAY, "Restarting");
    }

    void awaitHeldLogins(int count) {
        world.await(() -> heldLogins.size() >= count, () -> "Fewer than " + count + " shards tried to come back");
    }

    void leaveLogins(int count, Duration untilReset) {
        loginsLeft = count;
        loginsReset = Instant.now().plus(untilReset);
    }

    private int loginsLeft() {
        if (!Instant.now().isBefore(loginsReset)) {
            leaveLogins(LOGINS_A_DAY, Duration.ofDays(1));
        }
        return loginsLeft;
    }

    void drop() {
        closeAll(CloseFrame.GOING_AWAY, "Restarting");
    }

    void rejectToken() {
        closeAll(4004, "Authentication failed");
    }

    private void closeAll(int code, String reason) {
        sessions.values().forEach(session -> close(session, code, reason));
    }

    private void close(Session session, int code, String reason) {
        WebSocket socket = session.socket;
        if (socket != null) {
            detach(session);
            listener.closeSoon(socket, code, reason);
        }
    }

    void receive(WebSocket socket, JsonNode frame) {
        int op = frame.path("op").asInt();
        if (op == 1) {
            GatewaySocket.send(socket, "{\"op\":11}");
        } else if (op == 2 || op == 6) {
            logIn(socket, frame);
        }
    }

    /** A normal close ends the session; after any other it can be resumed. */
    void closed(WebSocket socket, int code) {
        heldLogins.remove(socket);
        for (Session session : List.copyOf(sessions.values())) {
            if (socket.equals(session.socket)) {
                detach(session);
                if (code == CloseFrame.NORMAL || code == CloseFrame.GOING_AWAY) {
                    sessions.remove(session.shard);
                }
            }
        }
    }

    private void logIn(WebSocket socket, JsonNode frame) {
        JsonNode data = frame.path("d");
        if (state != State.UP || (heldSession != null && heldSession.id.equals(Json.text(data, "session_id")))) {
            heldLogins.put(socket, frame);
        } else if (!Json.text(data, "token").replaceFirst("^Bot ", "").equals(Discord.TOKEN)) {
            listener.closeSoon(socket, 4004, "Authentication failed");
        } else if ((data.path("intents").asInt() & PRIVILEGED_INTENTS) != 0) {
            world.breach(Breach.Kind.PRIVILEGED_INTENT, "the bot asked for intents " + data.path("intents"));
            listener.closeSoon(socket, 4014, "Disallowed intents");
        } else if (data.has("session_id")) {
            resume(socket, Json.text(data, "session_id"), data.path("seq").asInt());
        } else if (loginsLeft() == 0) {
            listener.closeSoon(socket, 4004, "The token is reset, after too many logins");
        } else {
            loginsLeft--;
            identify(socket, data.path("shard"));
        }
    }

    private void identify(WebSocket socket, JsonNode shard) {
        identifies++;
        Session session = new Session(
                "session-" + identifies, shard.path(0).asInt(0), shard.path(1).asInt(1));
        world.interactions.excuseOpen(session::serves);
        sessions.values().removeIf(old -> old.shardCount != session.shardCount);
        sessions.put(session.shard, session);
        session.socket = socket;
        List<Server> servers = world.servers.values().stream()
                .filter(server -> server.hasBot && session.serves(server.id()))
                .toList();
        session.dispatch(
                "READY", Payloads.ready(world.bot, world.application.id(), session.id, listener.url(), servers));
        for (Server server : servers) {
            if (server.unavailable) {
                session.dispatch("GUILD_DELETE", server.outage());
            } else {
                session.dispatch("GUILD_CREATE", Payloads.guild(server));
            }
        }
    }

    private void resume(WebSocket socket, String id, int lastSeen) {
        Session session = sessions.values().stream()
                .filter(each -> each.id.equals(id))
                .findFirst()
                .orElse(null);
        int missed = session == null ? -1 : session.sequence - lastSeen;
        if (missed < 0 || missed > session.recent.size()) {
            GatewaySocket.send(socket, "{\"op\":9,\"d\":false}");
            return;
        }
        resumes++;
        session.socket = socket;
        session.recent.stream()
                .skip(session.recent.size() - missed)
                .forEach(frame -> GatewaySocket.send(socket, frame));
        session.dispatch("RESUMED", Json.object());
    }

    private void detach(Session session) {
        session.socket = null;
        world.interactions.excuseOpen(session::serves);
    }

    private Optional<Session> session(long serverId) {
        return sessions.values().stream()
                .filter(session -> session.serves(serverId))
                .findFirst();
    }
}
