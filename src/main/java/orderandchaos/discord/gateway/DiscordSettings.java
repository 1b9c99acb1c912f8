package orderandchaos.discord.gateway;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * How to reach Discord.
 *
 * @param token the bare bot token; empty if none is set
 * @param apiUrl a REST proxy or a stand-in, without a final slash; null for Discord itself
 * @param shards 0 for as many as Discord recommends
 */
public record DiscordSettings(String token, @Nullable URI apiUrl, int shards) {
    public static final DiscordSettings DEFAULT = new DiscordSettings("", null, 0);

    public DiscordSettings {
        // An HTTP client would refuse such a header too, and might quote it.
        if (!token.matches("\\p{Graph}*")) {
            throw new IllegalArgumentException("a token has only visible ASCII characters");
        }
        if (shards < 0) {
            throw new IllegalArgumentException("shards must be at least 0, not " + shards);
        }
    }

    /** Leaves out the token. */
    @Override
    public String toString() {
        return "DiscordSettings[apiUrl=" + apiUrl + ", shards=" + shards + "]";
    }
}
