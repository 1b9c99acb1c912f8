package orderandchaos.discord.review;

import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.interaction.Reply;
import orderandchaos.discord.text.View;
import orderandchaos.discord.work.InFlight;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.review.ReviewQueue;
import org.jspecify.annotations.Nullable;

/** The one private message that says how a review is getting on, and then becomes the review. */
final class ReviewMessage implements ReviewQueue.Progress {
    private final Call call;
    private final boolean inPlace;
    private final MessageSender sender;
    private final InFlight inFlight;
    private final String again;
    private final WaitMessages waits;
    private final CompletableFuture<Void> replaced = new CompletableFuture<>();

    /** Null until something has been sent. */
    private @Nullable CompletableFuture<MessageRef> sent;

    /** The message is the clicked one if {@code inPlace}, and otherwise a new one. {@code again} reopens it. */
    ReviewMessage(
            Call call, boolean inPlace, String again, WaitMessages waits, MessageSender sender, InFlight inFlight) {
        this.again = again;
        this.waits = waits;
        this.call = call;
        this.inPlace = inPlace;
        this.sender = sender;
        this.inFlight = inFlight;
    }

    @Override
    public void queued(int ahead) {
        report(call.words().of("review.queued", ahead));
    }

    @Override
    public void settled(int positions, int of) {
        report(call.words().of("review.progress", positions, of));
    }

    /** Replaces any report of progress for good. */
    void show(View view) {
        inFlight.track(send(view).whenComplete((ref, failure) -> {
            if (failure == null) {
                replaced.complete(null);
            } else {
                replaced.completeExceptionally(failure);
            }
        }));
    }

    /** Posts the view for the whole channel, and closes any report of progress. */
    synchronized void publish(View view) {
        CompletableFuture<MessageRef> posted = call.reply().send(view, false);
        boolean reported = sent != null;
        inFlight.track(posted.whenComplete((ref, failure) -> {
            if (failure != null || reported) {
                show(View.note(call.words().of(failure == null ? "review.shared" : "review.not_shared")));
            }
        }));
    }

    /** The button serves if the bot is down for so long that it can no longer edit the message. */
    private synchronized void report(String progress) {
        boolean first = sent == null;
        CompletableFuture<MessageRef> posted =
                send(View.note(progress, Button.secondary(again, call.words().of("wait.refresh"))));
        if (first) {
            inFlight.track(waits.watch(posted, again, replaced));
        }
    }

    /** Views land in order. If the message has been dismissed or never arrived, the view goes into a new one. */
    private synchronized CompletableFuture<MessageRef> send(View view) {
        Reply reply = call.reply();
        if (inPlace && call instanceof Press press) {
            sent = reply.update(view).thenApply(any -> press.message());
        } else {
            sent = sent == null
                    ? reply.send(view, true)
                    : sent.thenCompose(ref -> sender.edit(ref, view))
                            .exceptionallyCompose(failure -> reply.send(view, true));
        }
        inFlight.track(sent);
        return sent;
    }
}
