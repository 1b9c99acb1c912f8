package orderandchaos.discord.coach;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.work.InFlight;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.MessageRef.InteractionToken;

/** Keeps one hint of a game on show. The new one is posted where the player is looking, and the one before is deleted. */
public final class LastHints {
    private final MessageSender sender;
    private final InFlight inFlight;

    /** By game. A private message is out of reach once its token has expired. */
    private final Map<Long, MessageRef> shown = Caffeine.newBuilder()
            .expireAfterWrite(InteractionToken.LIFE)
            .executor(Runnable::run)
            .<Long, MessageRef>build()
            .asMap();

    public LastHints(MessageSender sender, InFlight inFlight) {
        this.sender = sender;
        this.inFlight = inFlight;
    }

    /** Deleting fails if the old hint has been dismissed, which does no harm. */
    void replace(long gameId, CompletableFuture<MessageRef> posted) {
        inFlight.track(posted.thenAccept(hint -> {
            MessageRef old = shown.put(gameId, hint);
            if (old != null && old.messageId() != hint.messageId()) {
                inFlight.track(sender.delete(old));
            }
        }));
    }
}
