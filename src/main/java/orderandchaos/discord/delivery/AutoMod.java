package orderandchaos.discord.delivery;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.discord.text.View;
import orderandchaos.play.message.MessageRef;

/** A server's AutoMod filters the public messages of a user install: it makes a new one private, and refuses an edit. */
public record AutoMod(MessageSender sender) {
    public static boolean hasBlocked(Throwable failure) {
        return Routes.is(failure, ErrorResponse.MESSAGE_BLOCKED_BY_AUTOMOD);
    }

    /** Tries an edit, and says whether AutoMod refused it. */
    public CompletableFuture<Boolean> refuses(MessageRef ref, View view) {
        return sender.edit(ref, view)
                .handle((edited, failure) ->
                        Optional.ofNullable(failure).filter(AutoMod::hasBlocked).isPresent());
    }

    /** Posts what has come of a block, by that message's token. */
    public CompletableFuture<MessageRef> explain(MessageRef blocked, View note, boolean hidden) {
        return sender.followUp(blocked.next(hidden), note);
    }
}
