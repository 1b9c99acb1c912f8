package orderandchaos.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** An HTTP proxy that leads to ports on loopback, and nowhere else. */
final class LoopbackProxy implements AutoCloseable {
    /** The first line of each connection. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    LoopbackProxy() throws IOException {
        var unused = threads.submit(() -> {
            while (true) {
                Socket client = server.accept();
                threads.execute(new FutureTask<>(() -> serve(client)));
            }
        });
    }

    /** Java's options for using it, even for loopback, which Java otherwise reaches directly. */
    List<String> javaOptions() {
        return List.of(
                "-Dhttp.proxyHost=127.0.0.1", "-Dhttp.proxyPort=" + server.getLocalPort(), "-Dhttp.nonProxyHosts=");
    }

    private long serve(Socket client) throws IOException {
        String head = head(client.getInputStream());
        requests.add(head.lines().findFirst().orElseThrow());
        boolean tunnel = head.startsWith("CONNECT");
        int port = URI.create((tunnel ? "//" : "") + head.split(" ", 3)[1]).getPort();
        try (client;
                Socket target = new Socket(InetAddress.getLoopbackAddress(), port)) {
            if (tunnel) {
                client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
            } else {
                target.getOutputStream().write(head.getBytes(US_ASCII));
            }
            var unused = threads.submit(() -> client.getInputStream().transferTo(target.getOutputStream()));
            return target.getInputStream().transferTo(client.getOutputStream());
        }
    }

    private static String head(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (head.append((char) next).toString().endsWith("\r\n\r\n")) {
                break;
            }
        }
        return head.toString();
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdownNow();
    }
}
