package orderandchaos.standin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** Just enough of an HTTP server, on loopback. The JDK's overwrites the Date header, which must follow a test's clock. */
final class Http {
    /** One request, and the means to answer it. */
    static final class Exchange {
        final String method;
        final URI uri;
        final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        final byte[] body;

        private final OutputStream out;

        private Exchange(InputStream in, OutputStream out) throws IOException {
            this.out = out;
            String[] start = line(in).split(" ", -1);
            method = start[0];
            uri = URI.create(start[1]);
            for (String line = line(in); !line.isEmpty(); line = line(in)) {
                String[] header = line.split(":", 2);
                headers.put(header[0], header[1].strip());
            }
            body = headers.containsKey("Transfer-Encoding")
                    ? chunks(in)
                    : in.readNBytes(Integer.parseInt(headers.getOrDefault("Content-Length", "0")));
        }

        void answer(int status, Map<String, String> fields, byte[] content) throws IOException {
            StringBuilder head = new StringBuilder("HTTP/1.1 " + status + " \r\n");
            fields.forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
            out.write((head + "Content-Length: " + content.length + "\r\n\r\n").getBytes(ISO_8859_1));
            out.write(content);
            out.flush();
        }
    }

    interface Handler {
        void serve(Exchange exchange) throws IOException;
    }

    private final Handler handler;
    private final ServerSocket server;
    private final Set<Socket> connections = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(World.DAEMONS);

    Http(Handler handler) {
        this.handler = handler;
        try {
            server = new ServerSocket(0, 1024, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.execute(this::accept);
    }

    int port() {
        return server.getLocalPort();
    }

    void stop() {
        try {
            server.close();
            for (Socket connection : connections) {
                connection.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.shutdownNow();
    }

    private void accept() {
        try {
            while (true) {
                Socket connection = server.accept();
                connections.add(connection);
                threads.execute(() -> serve(connection));
            }
        } catch (IOException | RejectedExecutionException e) {
            // The server has stopped.
        }
    }

    private void serve(Socket connection) {
        try (connection) {
            connection.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(connection.getInputStream());
            OutputStream out = new BufferedOutputStream(connection.getOutputStream());
            while (true) {
                handler.serve(new Exchange(in, out));
            }
        } catch (IOException e) {
            // The client has hung up.
        } finally {
            connections.remove(connection);
        }
    }

    private static byte[] chunks(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        int size;
        do {
            size = Integer.parseInt(line(in), 16);
            all.write(in.readNBytes(size));
            in.skipNBytes(2);
        } while (size > 0);
        return all.toByteArray();
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }
}
