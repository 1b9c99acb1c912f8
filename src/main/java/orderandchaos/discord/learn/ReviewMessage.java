package orderandchaos.discord.learn;

import java.util.concurrent.CompletableFuture;
import orderandchaos.discord.Call;
import orderandchaos.discord.InFlight;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Reply;
import orderandchaos.discord.View;
import orderandchaos.play.Post;
import orderandchaos.play.learn.ReviewQueue;
import org.jspecify.annotations.Nullable;

/** The one private message that says how a review is getting on, and then becomes the review. */
final class ReviewMessage implements ReviewQueue.Progress {
    private final Call call;
    private final boolean inPlace;
    private final Postman postman;
    private final InFlight inFlight;

    /** Null until something has been sent. */
    private @Nullable CompletableFuture<Post> sent;

    /** The message is the clicked one if {@code inPlace}, and otherwise a new one. */
    ReviewMessage(Call call, boolean inPlace, Postman postman, InFlight inFlight) {
        this.call = call;
        this.inPlace = inPlace;
        this.postman = postman;
        this.inFlight = inFlight;
    }

    @Override
    public void queued(int ahead) {
        show(View.note(call.words().of("review.queued", ahead)));
    }

    @Override
    public void settled(int positions, int of) {
        show(View.note(call.words().of("review.progress", positions, of)));
    }

    /** Views land in order. If the message has been dismissed or never arrived, the view goes into a new one. */
    synchronized void show(View view) {
        Reply reply = call.reply();
        if (inPlace) {
            reply.updateAndForget(view);
            return;
        }
        sent = sent == null
                ? reply.send(view, true)
                : sent.thenCompose(post -> postman.edit(post, view))
                        .exceptionallyCompose(failure -> reply.send(view, true));
        inFlight.track(sent);
    }

    /** Posts the view for the whole channel, and closes any report of progress. */
    synchronized void publish(View view) {
        CompletableFuture<Post> posted = call.reply().send(view, false);
        boolean reported = sent != null;
        inFlight.track(posted.whenComplete((post, failure) -> {
            if (failure != null || reported) {
                show(View.note(call.words().of(failure == null ? "review.shared" : "review.not_shared")));
            }
        }));
    }
}
