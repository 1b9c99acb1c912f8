package orderandchaos.discord.gateway;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.util.Optional;

/** Applies Java's proxy properties, such as {@code https.proxyHost}, to the gateway. OkHttp heeds them by itself. */
final class Proxies {
    private Proxies() {}

    static WebSocketFactory apply(WebSocketFactory sockets, String url) {
        proxyFor(url)
                .ifPresent(proxy -> sockets.getProxySettings()
                        .setHost(proxy.getHostString())
                        .setPort(proxy.getPort()));
        return sockets;
    }

    /** The address, with the proxy that it is reached through. */
    static String describe(String url) {
        return url
                + proxyFor(url)
                        .map(proxy -> " (through the proxy " + proxy.getHostString() + ":" + proxy.getPort() + ")")
                        .orElse("");
    }

    private static Optional<InetSocketAddress> proxyFor(String url) {
        // Java has no properties for ws and wss, which begin as http and https.
        return ProxySelector.getDefault().select(URI.create(url.replaceFirst("^ws", "http"))).stream()
                .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
                .map(proxy -> (InetSocketAddress) proxy.address())
                .findFirst();
    }
}
