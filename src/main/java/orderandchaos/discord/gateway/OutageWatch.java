package orderandchaos.discord.gateway;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells whether Discord takes requests. After a failure or a silence it makes one that concerns no game or channel, so
 * their own failures never pass for an outage, and an outage is noticed even by a bot with nothing to send.
 */
final class OutageWatch implements Interceptor {
    private static final Logger LOG = LoggerFactory.getLogger(OutageWatch.class);
    private static final Duration SILENCE = Duration.ofSeconds(10);
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

    private final DiscordClock clock;
    private final Request probe;

    /** Apart from JDA's, whose requests may all be waiting. */
    private final OkHttpClient client;

    private volatile Instant trustedUntil = Instant.MIN;
    private boolean outage;

    OutageWatch(DiscordSettings settings, DiscordClock clock) {
        this.clock = clock;
        this.probe = Lookup.request(settings, "users/@me").build();
        this.client = new OkHttpClient.Builder()
                .callTimeout(TIME_TO_ANSWER)
                .addInterceptor(this)
                .addInterceptor(clock)
                .build();
    }

    /** May wait a few seconds for Discord. */
    synchronized boolean takesRequests() {
        boolean works = clock.instant().isBefore(trustedUntil) || probe();
        if (works && outage) {
            LOG.info("Discord takes requests again");
        } else if (!works && !outage) {
            LOG.warn("Discord takes no requests, so every clock stands still");
        }
        outage = !works;
        return works;
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        boolean worked = false;
        try {
            Response response = chain.proceed(chain.request());
            worked = response.isSuccessful();
            return response;
        } finally {
            trustedUntil = worked ? clock.instant().plus(SILENCE) : Instant.MIN;
        }
    }

    private boolean probe() {
        try (Response response = client.newCall(probe).execute()) {
            return response.isSuccessful();
        } catch (IOException e) {
            return false;
        }
    }
}
