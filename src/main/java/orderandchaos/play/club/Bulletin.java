package orderandchaos.play.club;

import java.time.Instant;
import orderandchaos.play.message.TrackedMessage;
import org.jspecify.annotations.Nullable;

/**
 * A message that the bot posts unasked, once, and never edits. It is stored until it has been posted.
 *
 * @param subject the day of a puzzle, counted from 1970, or the id of a {@link Title} or of a game
 * @param expires when it is no longer news
 * @param triedAt when its first request was made, unless Discord has refused that
 */
public record Bulletin(
        TrackedMessage message,
        Kind kind,
        long subject,
        Instant expires,
        @Nullable Instant triedAt) {
    public enum Kind {
        DAILY_PUZZLE,
        RESULT,
        WELCOME,
        LADDER_PASS;

        /** Whether it goes to the home channel. Any other keeps the channel that it was stored with. */
        boolean isForHome() {
            return this == DAILY_PUZZLE || this == RESULT;
        }
    }

    public long serverId() {
        return message.ref().place().serverId();
    }
}
