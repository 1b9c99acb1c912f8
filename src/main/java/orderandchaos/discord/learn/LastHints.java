package orderandchaos.discord.learn;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import orderandchaos.discord.InFlight;
import orderandchaos.discord.Postman;
import orderandchaos.play.Post;

/** Keeps one hint of a game on show. The new one is posted where the player is looking, and the one before is deleted. */
public final class LastHints {
    private final Postman postman;
    private final InFlight inFlight;

    /** By game. A private message is out of reach once its token has expired. */
    private final Map<Long, Post> shown = Caffeine.newBuilder()
            .expireAfterWrite(Post.Token.LIFE)
            .executor(Runnable::run)
            .<Long, Post>build()
            .asMap();

    public LastHints(Postman postman, InFlight inFlight) {
        this.postman = postman;
        this.inFlight = inFlight;
    }

    /** Deleting fails if the old hint has been dismissed, which does no harm. */
    void replace(long gameId, CompletableFuture<Post> posted) {
        inFlight.track(posted.thenAccept(hint -> {
            Post old = shown.put(gameId, hint);
            if (old != null && old.messageId() != hint.messageId()) {
                inFlight.track(postman.delete(old));
            }
        }));
    }
}
