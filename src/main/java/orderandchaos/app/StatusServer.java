package orderandchaos.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Serves /healthz and /metrics. No other class names Prometheus, which so stays unloaded while the port is off. */
public final class StatusServer implements AutoCloseable {
    private static final String PLAIN_TEXT = "text/plain; charset=utf-8";
    private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

    public record Health(boolean gateway, boolean database) {
        public static final Health DOWN = new Health(false, false);

        int status() {
            return gateway && database ? 200 : 503;
        }

        String text() {
            return "gateway " + (gateway ? "up" : "down") + "\ndatabase " + (database ? "up" : "down") + "\n";
        }
    }

    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final ExecutorService threads = Executors.newFixedThreadPool(4, task -> new Thread(task, "status"));
    private final HttpServer server;
    private final Supplier<Health> health;

    private StatusServer(HttpServer server, Supplier<Health> health) {
        this.server = server;
        this.health = health;
    }

    public static StatusServer start(InetSocketAddress address, Supplier<Health> health) throws IOException {
        StatusServer status = new StatusServer(HttpServer.create(address, 0), health);
        List.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new ProcessorMetrics(), new UptimeMetrics())
                .forEach(metrics -> metrics.bindTo(status.meters));
        status.server.setExecutor(status.threads);
        status.server.createContext("/", status::answer);
        status.server.start();
        return status;
    }

    public MeterRegistry meters() {
        return meters;
    }

    public int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
        meters.close();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            switch (exchange.getRequestURI().getPath()) {
                case "/healthz" -> {
                    Health now = health.get();
                    send(exchange, now.status(), PLAIN_TEXT, now.text());
                }
                case "/metrics" -> send(exchange, 200, PROMETHEUS_TEXT, meters.scrape());
                default -> send(exchange, 404, PLAIN_TEXT, "Try /healthz or /metrics.\n");
            }
        }
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            byte[] body = text.getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
