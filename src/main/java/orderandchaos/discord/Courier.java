package orderandchaos.discord;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import orderandchaos.play.Kept;
import orderandchaos.play.Post;
import orderandchaos.play.Upkeep;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings one kind of {@link Kept} message up to date in Discord, and reports to its {@link Upkeep} how that went. */
public final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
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
    public enum Outcome {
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
    public record Drawing(Kept message, Duty duty, Supplier<View> view, Predicate<Outcome> afterwards) {
        public Drawing(Kept message, Duty duty, Supplier<View> view) {
            this(message, duty, view, outcome -> true);
        }
    }

    private final String kind;
    private final Upkeep upkeep;
    private final LongFunction<Optional<Drawing>> newest;
    private final Postman postman;
    private final Executor workers;
    private final Senders senders;

    /** {@code kind} is a short word for the log and for nonces; {@code newest} is empty for a message that is deleted. */
    public Courier(
            String kind, Upkeep upkeep, LongFunction<Optional<Drawing>> newest, Postman postman, Workers workers) {
        this.kind = kind;
        this.upkeep = upkeep;
        this.newest = newest;
        this.postman = postman;
        this.workers = workers.handlers();
        this.senders = new Senders(kind, this::draw, workers.handlers(), workers.inFlight());
    }

    /** Redraws a message that someone is waiting for: at once, or ahead of any burst if that needs its channel. */
    public void redraw(Kept message) {
        if (postman.needsChannel(message.post())) {
            postman.enqueue(senders, message.id(), message.post(), Outbox.Rank.AWAITED);
        } else {
            senders.request(message.id());
        }
    }

    /** Redraws a message that may be one of thousands, as after a timeout or a failure. */
    public void redrawInTurn(Kept message) {
        Outbox.Rank rank = postman.needsChannel(message.post()) ? Outbox.Rank.REDRAW : Outbox.Rank.TOKEN;
        postman.enqueue(senders, message.id(), message.post(), rank);
    }

/** Redraws the outdated messages whose turn has come. */
public void retry() { upkeep.takeRetries().forEach(id -> upkeep.find(id).ifPresent(this::redrawInTurn)); }

/** The same in a rank of the caller's choice. */
public void retry(Outbox.Rank rank) { upkeep.takeRetries().forEach(id -> upkeep.find(id).ifPresent(message -> postman.enqueue(senders, id, message.post(), rank))); }

    /** Shows a change that a call has just committed, as the answer to that call if the message is its own. */
    public void show(Drawing committed, Call call) {
        Kept message = committed.message();
        if (call instanceof Press press
                && message.post().messageId() == press.post().messageId()) {
            if (!senders.requestAs(message.id(), () -> update(committed, press.reply()))) {
                press.reply().defer();
            }
        } else if (call.reply().isFor(message.post())) {
            post(committed, call.reply());
        } else {
            redraw(message);
        }
    }

    /** A command's reply needs no sender, because every redraw of its message waits for that reply to end. */
    private void post(Drawing drawing, Reply reply) {
        Kept message = drawing.message();
        reply.sendAsOriginal(drawing.view().get(), message.post().hidden())
                .ifPresentOrElse(
                        sent -> reply.includes(sent.thenAcceptAsync(post -> upkeep.reached(message.id(), post), workers)
                                .thenRun(() -> end(drawing, Outcome.DRAWN))
                                .exceptionallyAsync(
                                        failure -> {
                                            redraw(message);
                                            return null;
                                        },
                                        workers)),
                        () -> redraw(message));
    }

    /** A later change may have been drawn between this one's commit and its turn with the sender. */
    private CompletableFuture<?> update(Drawing committed, Reply reply) {
        long id = committed.message().id();
        boolean current = upkeep.find(id)
                .filter(now -> now.version() == committed.message().version())
                .isPresent();
        return (current ? Optional.of(committed) : newest.apply(id))
                .map(drawing -> {
                    View view = drawing.view().get();
                    Post post = drawing.message().post();
                    return finish(
                            drawing,
                            reply.update(view)
                                    .thenApply(any -> post)
                                    .exceptionallyCompose(failure -> postman.edit(post, view)));
                })
                .orElse(DONE);
    }

    private CompletableFuture<Void> draw(long id) {
        return newest.apply(id).map(this::draw).orElse(DONE);
    }

    private CompletableFuture<Void> draw(Drawing drawing) {
        long id = drawing.message().id();
        Post post = drawing.message().post();
        CompletableFuture<?> answered = postman.answered(post);
        if (post.awaitsReply() && !answered.isDone()) {
            return answered.thenComposeAsync(any -> draw(id), workers);
        }
        if (drawing.duty() == Duty.NONE || (drawing.duty() == Duty.EDIT && !post.exists() && !post.awaitsReply())) {
            end(drawing, Outcome.DRAWN);
            return DONE;
        }
        View view = drawing.view().get();
        Posting posting = new Posting(kind + "-" + id, upkeep, id, 0, workers);
        return finish(
                drawing,
                switch (drawing.duty()) {
                    case SHOW -> deliver(drawing.message(), view, posting);
                    case POST -> postman.makeSureOf(post, view, posting);
                    default -> postman.edit(post, view);
                });
    }

    /**
     * Edits a message that has changed before it was known to exist, after posting it by the channel. An earlier try may
     * have landed unheard, and is then found as it was.
     */
    private CompletableFuture<Post> deliver(Kept message, View view, Posting posting) {
        boolean changedUnseen = !message.post().exists() && message.version() > 0;
        return postman.deliver(message.post(), view, posting, () -> followUp(message, view))
                .thenCompose(post -> changedUnseen && post.token() == null
                        ? keepAndEdit(message, post, view)
                        : CompletableFuture.completedFuture(post));
    }

    /**
     * Posts a plain note, and then edits it into the view. A follow-up has no nonce, so one whose answer is lost is
     * posted twice, and that must not leave a second board with live buttons.
     */
    private CompletableFuture<Post> followUp(Kept message, View view) {
        return postman.followUp(
                        message.post(),
                        View.note(Wording.in(message.post().language()).of("reply.coming")))
                .thenCompose(post -> keepAndEdit(message, post, view));
    }

    private CompletableFuture<Post> keepAndEdit(Kept message, Post post, View view) {
        return CompletableFuture.runAsync(() -> upkeep.reached(message.id(), post), workers)
                .thenCompose(any -> postman.edit(post, view));
    }

    private CompletableFuture<Void> finish(Drawing drawing, CompletableFuture<Post> delivery) {
        Kept message = drawing.message();
        return delivery.thenCompose(post -> message.isUnconfirmed()
                        ? CompletableFuture.runAsync(() -> upkeep.reached(message.id(), post), workers)
                        : DONE)
                .thenRun(() -> end(drawing, Outcome.DRAWN))
                .exceptionallyCompose(failure -> {
                    if (Postman.isFinal(failure)) {
                        return CompletableFuture.runAsync(() -> lose(drawing, failure), workers);
                    }
                    end(drawing, Outcome.FAILED);
                    return CompletableFuture.failedFuture(failure);
                });
    }

    private void lose(Drawing drawing, Throwable failure) {
        Kept message = drawing.message();
        if (Postman.isOurFault(failure)) {
            LOG.error("Discord rejected {} {}", kind, message.id(), failure);
        } else if (!message.lost()) {
            LOG.info("The message of {} {} is out of reach: {}", kind, message.id(), failure.getMessage());
        }
        upkeep.lose(message);
        end(drawing, Postman.isUnconfirmed(failure) ? Outcome.UNCONFIRMED : Outcome.LOST);
    }

    private void end(Drawing drawing, Outcome outcome) {
        if (drawing.afterwards().test(outcome) && outcome != Outcome.FAILED) {
            upkeep.drawn(drawing.message());
        }
    }
}
