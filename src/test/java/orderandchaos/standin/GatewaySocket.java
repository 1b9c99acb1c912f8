package orderandchaos.standin;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;

/** The gateway's WebSocket transport. Frames go out as plain text, which JDA reads whatever it asked for. */
final class GatewaySocket extends WebSocketServer {
    private final World world;
    private final CompletableFuture<Void> listening = new CompletableFuture<>();
    /** The library calls back while it holds a socket's lock, so closing is kept apart from the world's monitor. */
    private final ScheduledExecutorService chores = Executors.newSingleThreadScheduledExecutor(World.DAEMONS);

    private GatewaySocket(World world) {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        this.world = world;
    }

    static GatewaySocket open(World world) {
        GatewaySocket socket = new GatewaySocket(world);
        socket.setTcpNoDelay(true);
        socket.setConnectionLostTimeout(0);
        socket.setDaemon(true);
        socket.start();
        socket.listening.join();
        var unused = socket.chores.scheduleWithFixedDelay(socket::flush, 5, 5, TimeUnit.MILLISECONDS);
        return socket;
    }

    static void send(WebSocket socket, String frame) {
        try {
            socket.send(frame);
        } catch (WebsocketNotConnectedException expected) {
            // The close is about to be reported, and a resume replays the frame.
        }
    }

    String url() {
        return "ws://127.0.0.1:" + getPort();
    }

    void closeSoon(WebSocket socket, int code, String reason) {
        chores.execute(() -> socket.close(code, reason));
    }

    void shutDown() {
        try {
            stop(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        chores.shutdownNow();
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket socket, Draft draft, ClientHandshake request) throws InvalidDataException {
        if (world.get(world.gateway::refusesConnections)) {
            throw new InvalidDataException(CloseFrame.TRY_AGAIN_LATER, "The gateway is down");
        }
        return super.onWebsocketHandshakeReceivedAsServer(socket, draft, request);
    }

    @Override
    public void onStart() {
        listening.complete(null);
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake handshake) {
        send(socket, "{\"op\":10,\"d\":{\"heartbeat_interval\":41250}}");
    }

    @Override
    public void onMessage(WebSocket socket, String frame) {
        world.change(() -> world.gateway.receive(socket, Json.parse(frame)));
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {
        world.change(() -> world.gateway.closed(socket, code));
    }

    @Override
    public void onError(WebSocket socket, Exception error) {
        if (!listening.completeExceptionally(error) && !(error instanceof IOException)) {
            world.breach(Breach.Kind.CRASH, "the gateway threw " + error);
        }
    }

    /** The library can miss a frame that is queued just as its writer goes idle; this wakes the writer. */
    private void flush() {
        getConnections().stream().filter(WebSocket::hasBufferedData).forEach(this::onWriteDemand);
    }
}
