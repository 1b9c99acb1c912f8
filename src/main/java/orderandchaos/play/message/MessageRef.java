package orderandchaos.play.message;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import orderandchaos.play.Place;
import orderandchaos.play.player.Player;
import orderandchaos.play.server.ServerRulesTable;
import org.jspecify.annotations.Nullable;

/**
 * A message of the bot's, and the means to reach it.
 *
 * @param messageId 0 until the message is known to exist
 * @param hidden seen by one person alone, and reached only by token
 * @param language is settled when the message is posted, so that it does not change with whoever clicks
 */
public record MessageRef(
        Place place,
        long messageId,
        boolean hidden,
        @Nullable InteractionToken token,
        Locale language) {
    /**
     * An interaction's token, which posts and edits without any permission until it expires.
     *
     * @param original whether the message is that interaction's own, rather than a follow-up to it
     */
    public record InteractionToken(String secret, Instant expires, boolean original) {
        /** Discord gives 15 minutes; the last seconds are left for requests under way. */
        public static final Duration LIFE = Duration.ofMinutes(14).plusSeconds(45);

        @Override
        public String toString() {
            return "token until " + expires;
        }
    }

    public MessageRef {
        hidden |= place.access() == Place.Access.PRIVATE_GUEST;
    }

    public boolean exists() {
        return messageId != 0;
    }

    /** Whether this is the answer to a command, which only that command's handler should send. */
    public boolean awaitsReply() {
        return !exists() && token != null && token.original();
    }

    public boolean reachableByChannel() {
        return place.botIsMember() && !hidden;
    }

    public Optional<InteractionToken> tokenAt(Instant when) {
        return Optional.ofNullable(token).filter(held -> when.isBefore(held.expires()));
    }

    public MessageRef withId(long id) {
        return new MessageRef(place, id, hidden, token, language);
    }

    /**
     * The same message, in the language for these readers. One that others see too is in its server's, if that has one. Otherwise it
     * is in the one that the readers share, or in English.
     */
    public MessageRef inLanguageOf(List<Player> readers, ServerRulesTable servers) {
        List<Locale> spoken = readers.stream()
                .map(Player::language)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Optional<Locale> ofServer = hidden ? Optional.empty() : servers.language(place.serverId());
        return new MessageRef(
                place, messageId, hidden, token, ofServer.orElse(spoken.size() == 1 ? spoken.get(0) : Locale.ENGLISH));
    }

    /** A new message to be posted in the same place. */
    public MessageRef next(boolean nextHidden) {
        return new MessageRef(
                place,
                0,
                nextHidden,
                token == null ? null : new InteractionToken(token.secret(), token.expires(), false),
                language);
    }

    /** Whether both are public and in the same channel, so that one message could replace the two. */
    public boolean sharesAudienceWith(MessageRef other) {
        return !hidden && !other.hidden && place.channelId() == other.place.channelId();
    }
}
