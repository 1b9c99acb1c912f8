package orderandchaos.discord.gateway;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import okhttp3.Interceptor;
import okhttp3.Response;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The time as Discord and its players have it: the host's, corrected by the Date header of Discord's answers. The first
 * answer sets it, which is before anything is timed. Later corrections wait for {@link #adjust}.
 */
public final class DiscordClock implements InstantSource, Interceptor {
    private static final Logger LOG = LoggerFactory.getLogger(DiscordClock.class);

    /** The header has whole seconds. */
    public static final Duration TOLERANCE = Duration.ofSeconds(3);

    private final InstantSource host;

    private volatile Duration correction = Duration.ZERO;
    private Duration nextCorrection = Duration.ZERO;
    private boolean set;

    /** The last Date header and its time. Parsing one is slow, and a second can bring a thousand alike. */
    private volatile Map.Entry<String, Optional<Instant>> lastDate = Map.entry("", Optional.empty());

    public DiscordClock(InstantSource host) {
        this.host = host;
    }

    @Override
    public Instant instant() {
        return host.instant().plus(correction);
    }

    /** Takes on Discord's time if it differs, as after a suspension. Returns whether the clock has jumped. */
    public synchronized boolean adjust() {
        Duration jump = nextCorrection.minus(correction);
        if (jump.isZero()) {
            return false;
        }
        LOG.info(
                "The time here is {} s off Discord's, which the bot goes by",
                jump.negated().toSeconds());
        correction = nextCorrection;
        return true;
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        Instant sent = host.instant();
        Response response = chain.proceed(chain.request());
        // An error may come from a proxy, with a clock of its own.
        if (response.isSuccessful()) {
            dateOf(response)
                    .ifPresent(date -> compare(Duration.between(host.instant(), date), Duration.between(sent, date)));
        }
        return response;
    }

    private Optional<Instant> dateOf(Response response) {
        String text = requireNonNullElse(response.header("Date"), "");
        Map.Entry<String, Optional<Instant>> date = lastDate;
        if (!date.getKey().equals(text)) {
            date = Map.entry(text, Optional.ofNullable(response.headers().getInstant("Date")));
            lastDate = date;
        }
        return date.getValue();
    }

    /** Discord read its clock at some time during the request, so the true correction lies between these two. */
    private synchronized void compare(Duration least, Duration most) {
        if (nextCorrection.plus(TOLERANCE).compareTo(least) < 0) {
            nextCorrection = least;
        } else if (nextCorrection.minus(TOLERANCE).compareTo(most) > 0) {
            nextCorrection = most;
        }
        if (!set) {
            set = true;
            adjust();
        }
    }
}
