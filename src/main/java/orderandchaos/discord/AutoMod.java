package orderandchaos.discord;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.play.Post;

/** A server's AutoMod filters the public messages of a user install: it makes a new one private, and refuses an edit. */
public record AutoMod(Postman postman) {
    static boolean hasBlocked(Throwable failure) {
        return Routes.is(failure, ErrorResponse.MESSAGE_BLOCKED_BY_AUTOMOD);
    }

    /** Tries an edit, and says whether AutoMod refused it. */
    public CompletableFuture<Boolean> refuses(Post post, View view) {
        return postman.edit(post, view)
                .handle((edited, failure) ->
                        Optional.ofNullable(failure).filter(AutoMod::hasBlocked).isPresent());
    }

    /** Posts what has come of a block, by that message's token. */
    public CompletableFuture<Post> explain(Post blocked, View note, boolean hidden) {
        return postman.followUp(blocked.next(hidden), note);
    }
}
