package orderandchaos.discord;

import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.callbacks.IDeferrableCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The answers to one interaction. Discord takes one first response; whatever comes after it, or after a deferral,
 * becomes an edit or a follow-up. Answers land in the order in which they were given.
 */
public final class Reply {
    private static final Logger LOG = LoggerFactory.getLogger(Reply.class);

    private enum State {
        UNANSWERED,
        /** A command was deferred, and shows a private placeholder. */
        THINKING,
        ANSWERED
    }

    private final Routes routes;
    private final long interactionId;
    private final Post.Token token;
    private final Place place;
    private final boolean click;
    private final Wording words;
    private final Wording sharedWords;
    private final InFlight inFlight;
    private State state = State.UNANSWERED;
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(0L);

    Reply(IDeferrableCallback interaction, Instant now, InFlight inFlight) {
        this.routes = Routes.answering(interaction);
        this.interactionId = interaction.getIdLong();
        this.token = new Post.Token(interaction.getToken(), now.plus(Post.Token.LIFE), true);
        this.place = Places.of(interaction);
        this.click = interaction instanceof ComponentInteraction;
        this.words = Wording.in(interaction.getUserLocale().toLocale());
        this.sharedWords = words;
        this.inFlight = inFlight;
    }

    /** Posts a new message, and gives the means to reach it. */
    public synchronized CompletableFuture<Post> send(View view, boolean hidden) {
        Post original = post(0, hidden);
        State before = advance();
        if (before == State.UNANSWERED) {
            return next(() -> routes.reply(interactionId, token, view, hidden)).thenApply(original::withId);
        }
        if (before == State.THINKING && hidden) {
            return next(() -> routes.edit(token, 0, view)).thenApply(original::withId);
        }
        if (before == State.THINKING) {
            // A follow-up would take the private placeholder's place unless that is filled first.
            forget(next(() -> routes.edit(token, 0, View.note(words.of("reply.below")))));
        }
        return next(() -> routes.followUp(token, view, hidden)).thenApply(original.next(hidden)::withId);
    }

    /** Replaces the clicked message; for a command, its first answer, which is private if this is that answer. */
    public synchronized CompletableFuture<?> update(View view) {
        if (advance() != State.UNANSWERED) {
            return next(() -> routes.edit(token, 0, view));
        }
        return next(() ->
                click ? routes.update(interactionId, token, view) : routes.reply(interactionId, token, view, true));
    }

    public void sendAndForget(View view, boolean hidden) {
        forget(send(view, hidden));
    }

    public void updateAndForget(View view) {
        forget(update(view));
    }

    /** Buys time, unless an answer has been given: a click is deferred as an update, a command privately. */
    public synchronized void defer() {
        if (state == State.UNANSWERED) {
            state = click ? State.ANSWERED : State.THINKING;
            forget(next(() ->
                    click ? routes.deferUpdate(interactionId, token) : routes.deferPrivately(interactionId, token)));
        }
    }

    /** Counts further work as part of answering. That work must not itself wait for this interaction's token. */
    public synchronized void includes(CompletableFuture<?> work) {
        latest = CompletableFuture.allOf(latest, work).exceptionally(failure -> null);
    }

    /** Whether that message is the one that this interaction's token stands for. */
    public boolean isFor(Post post) {
        return post.token() != null
                && post.token().original()
                && post.token().secret().equals(token.secret());
    }

    Wording words(boolean hidden) {
        return hidden ? words : sharedWords;
    }

    /** A message that this interaction's token stands for. */
    Post post(long messageId, boolean hidden) {
        return new Post(place, messageId, hidden, token, words(hidden).language());
    }

    Place place() {
        return place;
    }

    Post.Token token() {
        return token;
    }

    /** Completes when every answer given so far has landed or failed. */
    synchronized CompletableFuture<?> settled() {
        return latest;
    }

    private State advance() {
        State before = state;
        state = State.ANSWERED;
        return before;
    }

    private CompletableFuture<Long> next(Supplier<CompletableFuture<Long>> request) {
        CompletableFuture<Long> sent = latest.thenCompose(any -> request.get());
        latest = sent.exceptionally(failure -> 0L);
        inFlight.track(latest);
        return sent;
    }

    private void forget(CompletableFuture<?> answer) {
        Futures.always(answer, failure -> {
            if (failure != null) {
                LOG.warn(
                        "An answer to interaction {} did not arrive: {}",
                        interactionId,
                        Futures.cause(failure).toString());
            }
        });
    }
}
