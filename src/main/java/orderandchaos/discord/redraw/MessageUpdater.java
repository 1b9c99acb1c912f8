package orderandchaos.discord.redraw;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import orderandchaos.discord.delivery.EditQueue;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.delivery.Outbox;
import orderandchaos.discord.delivery.Posting;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.interaction.Reply;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.message.TrackedMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings one kind of {@link TrackedMessage} up to date in Discord, and reports to its {@link RedrawTracker} how that went. */
public final class MessageUpdater {
    private static final Logger LOG = LoggerFactory.getLogger(MessageUpdater.class);
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    /** What a message needs. */
    public enum Duty {
        /** To show the view, and so to be posted if it does not exist. */
        SHOW,
        /** To be posted if it does not exist, and otherwise left alone. */
        POST,
        /** To show the view if it exists. */
        EDIT,
        NONE
    }

    /** How a try ended. After {@code FAILED} the message is tried again. */
    public enum DrawResult {
        DRAWN,
        LOST,
        /** Lost too, but it may stand in its channel. */
        UNCONFIRMED,
        FAILED
    }

    /**
     * One version of a message, and what it is to show.
     *
     * @param afterwards hears the outcome, and says whether this version is done with
     */
    public record Drawing(TrackedMessage message, Duty duty, Supplier<View> view, Predicate<DrawResult> afterwards) {
        /** For a message whose owner has nothing to do afterwards. */
        public static Drawing of(TrackedMessage message, Duty duty, Supplier<View> view) {
            return new Drawing(message, duty, view, outcome -> true);
        }
    }

    private final String kind;
    private final RedrawTracker redraws;
    private final LongFunction<Optional<Drawing>> newest;
    private final MessageSender sender;
    private final Executor workers;
    private final EditQueue edits;

    /** The latest version of each message that has lately been drawn, which saves a click from reading it. */
    private final Cache<Long, Integer> begun = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    /** {@code kind} is a short word for the log and for nonces; {@code newest} is empty for a message that is deleted. */
    public MessageUpdater(
            String kind,
            RedrawTracker redraws,
            LongFunction<Optional<Drawing>> newest,
            MessageSender sender,
            Workers workers) {
        this.kind = kind;
        this.redraws = redraws;
        this.newest = newest;
        this.sender = sender;
        this.workers = workers.handlers();
        this.edits = new EditQueue(kind, this::draw, workers.handlers(), workers.inFlight());
    }

    /** Redraws a message that someone is waiting for: at once, or ahead of any burst if that needs its channel. */
    public void redraw(TrackedMessage message) {
        if (sender.needsChannel(message.ref())) {
            sender.enqueue(edits, message.id(), message.ref(), Outbox.Rank.AWAITED);
        } else {
            edits.request(message.id());
        }
    }

    /** Redraws a message that may be one of thousands, as after a timeout or a failure. */
    public void queueRedraw(TrackedMessage message) {
        Outbox.Rank rank = sender.needsChannel(message.ref()) ? Outbox.Rank.REDRAW : Outbox.Rank.TOKEN;
        sender.enqueue(edits, message.id(), message.ref(), rank);
    }

    /** Redraws the outdated messages whose turn has come. */
    public void retry() {
        redraws.takeRetries().forEach(id -> redraws.find(id).ifPresent(this::queueRedraw));
    }

    /** The same in a rank of the caller's choice. */
    public void retry(Outbox.Rank rank) {
        redraws.takeRetries()
                .forEach(id -> redraws.find(id).ifPresent(message -> sender.enqueue(edits, id, message.ref(), rank)));
    }

    /** Shows a change that a call has just committed, as the answer to that call if the message is its own. */
    public void show(Drawing committed, Call call) {
        TrackedMessage message = committed.message();
        if (call instanceof Press press
                && message.ref().messageId() == press.message().messageId()) {
            if (!edits.requestAs(message.id(), () -> update(committed, press.reply()))) {
                press.reply().defer();
            }
        } else if (call.reply().isFor(message.ref())) {
            post(committed, call.reply());
        } else {
            redraw(message);
        }
    }

    /** A command's reply skips the {@link EditQueue}, because every redraw of its message waits for that reply to end. */
    private void post(Drawing drawing, Reply reply) {
        TrackedMessage message = drawing.message();
        reply.sendAsOriginal(drawing.view().get(), message.ref().hidden())
                .ifPresentOrElse(
                        sent -> reply.includes(sent.thenAcceptAsync(ref -> redraws.reached(message.id(), ref), workers)
                                .thenRun(() -> end(drawing, DrawResult.DRAWN))
                                .exceptionallyAsync(
                                        failure -> {
                                            redraw(message);
                                            return null;
                                        },
                                        workers)),
                        () -> redraw(message));
    }

    /** A later change may have been drawn between this one's commit and its turn in the queue. */
    Optional<Drawing> unlessOvertaken(Drawing committed) {
        return begin(committed.message())
                ? Optional.of(committed)
                : newest.apply(committed.message().id());
    }

    private CompletableFuture<?> update(Drawing committed, Reply reply) {
        return unlessOvertaken(committed)
                .map(drawing -> {
                    begin(drawing.message());
                    View view = drawing.view().get();
                    MessageRef ref = drawing.message().ref();
                    return finish(
                            drawing,
                            reply.update(view)
                                    .thenApply(any -> ref)
                                    .exceptionallyCompose(failure -> sender.edit(ref, view)));
                })
                .orElse(DONE);
    }

    private CompletableFuture<Void> draw(long id) {
        return newest.apply(id).map(this::draw).orElse(DONE);
    }

    /** Notes that this version is being drawn. False if a later one has been. */
    private boolean begin(TrackedMessage message) {
        return begun.asMap().merge(message.id(), message.version(), Math::max) == message.version();
    }

    private CompletableFuture<Void> draw(Drawing drawing) {
        begin(drawing.message());
        long id = drawing.message().id();
        MessageRef ref = drawing.message().ref();
        CompletableFuture<?> answered = sender.answered(ref);
        if (ref.awaitsReply() && !answered.isDone()) {
            return answered.thenComposeAsync(any -> draw(id), workers);
        }
        if (drawing.duty() == Duty.NONE || (drawing.duty() == Duty.EDIT && !ref.exists() && !ref.awaitsReply())) {
            end(drawing, DrawResult.DRAWN);
            return DONE;
        }
        View view = drawing.view().get();
        Posting posting = new Posting(kind + "-" + id, redraws, id, 0, workers);
        return finish(
                drawing,
                switch (drawing.duty()) {
                    case SHOW -> deliver(drawing.message(), view, posting);
                    case POST -> sender.makeSureOf(ref, view, posting);
                    default -> sender.edit(ref, view);
                });
    }

    /**
     * Edits a message that has changed before it was known to exist, after posting it by the channel. An earlier try may
     * have landed unheard, and is then found as it was.
     */
    private CompletableFuture<MessageRef> deliver(TrackedMessage message, View view, Posting posting) {
        boolean changedUnseen = !message.ref().exists() && message.version() > 0;
        return sender.deliver(message.ref(), view, posting, () -> followUp(message, view))
                .thenCompose(ref -> changedUnseen && ref.token() == null
                        ? keepAndEdit(message, ref, view)
                        : CompletableFuture.completedFuture(ref));
    }

    /**
     * Posts a plain note, and then edits it into the view. A follow-up has no nonce, so one whose answer is lost is
     * posted twice, and that must not leave a second board with live buttons.
     */
    private CompletableFuture<MessageRef> followUp(TrackedMessage message, View view) {
        return sender.followUp(
                        message.ref(),
                        View.note(Wording.in(message.ref().language()).of("reply.coming")))
                .thenCompose(ref -> keepAndEdit(message, ref, view));
    }

    private CompletableFuture<MessageRef> keepAndEdit(TrackedMessage message, MessageRef ref, View view) {
        return CompletableFuture.runAsync(() -> redraws.reached(message.id(), ref), workers)
                .thenCompose(any -> sender.edit(ref, view));
    }

    private CompletableFuture<Void> finish(Drawing drawing, CompletableFuture<MessageRef> delivery) {
        TrackedMessage message = drawing.message();
        return delivery.thenCompose(ref -> message.isUnconfirmed()
                        ? CompletableFuture.runAsync(() -> redraws.reached(message.id(), ref), workers)
                                .thenCompose(any -> deleteIfSecond(message, ref))
                        : DONE)
                .thenRun(() -> end(drawing, DrawResult.DRAWN))
                .exceptionallyCompose(failure -> {
                    if (MessageSender.isFinal(failure)) {
                        return CompletableFuture.runAsync(() -> lose(drawing, failure), workers);
                    }
                    end(drawing, DrawResult.FAILED);
                    return CompletableFuture.failedFuture(failure);
                });
    }

    /** A click on an earlier try that landed unheard makes that the message, even while another try is on its way. */
    private CompletableFuture<Void> deleteIfSecond(TrackedMessage message, MessageRef posted) {
        boolean second = !message.ref().exists()
                && posted.exists()
                && redraws.find(message.id())
                        .filter(now -> now.ref().exists() && now.ref().messageId() != posted.messageId())
                        .isPresent();
        return second ? sender.delete(posted).handle((any, failure) -> null) : DONE;
    }

    private void lose(Drawing drawing, Throwable failure) {
        TrackedMessage message = drawing.message();
        if (MessageSender.isOurFault(failure)) {
            LOG.error("Discord rejected {} {}", kind, message.id(), failure);
        } else if (!message.lost()) {
            LOG.info("The message of {} {} is out of reach: {}", kind, message.id(), failure.getMessage());
        }
        redraws.lose(message);
        end(drawing, MessageSender.isUnconfirmed(failure) ? DrawResult.UNCONFIRMED : DrawResult.LOST);
    }

    private void end(Drawing drawing, DrawResult outcome) {
        if (drawing.afterwards().test(outcome) && outcome != DrawResult.FAILED) {
            redraws.drawn(drawing.message());
        }
    }
}
