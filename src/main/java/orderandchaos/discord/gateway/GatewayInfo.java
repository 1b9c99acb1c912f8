package orderandchaos.discord.gateway;

import com.neovisionaries.ws.client.WebSocketException;
import com.neovisionaries.ws.client.WebSocketFactory;
import java.io.IOException;
import java.time.Duration;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * Where the gateway is, and how many of the day's logins remain. Discord resets the token of a bot that uses one too
 * many, which a crash loop would do within hours.
 *
 * @param shards how many the bot runs; each uses a login at every start
 */
public record GatewayInfo(String url, int shards, int loginsLeft, Duration untilReset) {
    /** A start that leaves this many logins does not wait. */
    private static final int PLENTY = 100;
    /** Kept for the sessions that Discord ends while the bot runs. */
    private static final int RESERVE = 10;

    private static final int TIMEOUT_MS = 10_000;

    /** Uses no login. */
    public static GatewayInfo fetch(DiscordSettings settings) {
        return Lookup.get(settings, "gateway/bot", json -> {
            DataObject limit = json.getObject("session_start_limit");
            return new GatewayInfo(
                    json.getString("url"),
                    settings.shards() == 0 ? json.getInt("shards") : settings.shards(),
                    limit.getInt("remaining", Integer.MAX_VALUE),
                    Duration.ofMillis(limit.getLong("reset_after", 0)));
        });
    }

    /** How long a start waits: the last logins are spread evenly over the time until the reset. */
    public Duration delay() {
        int starts = (loginsLeft - RESERVE) / shards;
        return loginsLeft - shards >= PLENTY ? Duration.ZERO : untilReset.dividedBy(Math.max(starts, 0) + 1);
    }

    /** Opens a connection and closes it again, without a login. Returns where it led, in words. */
    public String tryConnection() {
        WebSocketFactory sockets =
                new WebSocketFactory().setConnectionTimeout(TIMEOUT_MS).setSocketTimeout(TIMEOUT_MS);
        try {
            Proxies.apply(sockets, url).createSocket(url).connect().disconnect(1000, null, 0);
            return Proxies.describe(url);
        } catch (IOException | WebSocketException | IllegalArgumentException e) {
            throw new ConnectionException(
                    "Cannot reach the gateway at " + Proxies.describe(url) + ": " + e.getMessage());
        }
    }
}
