package orderandchaos.discord;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.play.Post;

/** Reaches a message at any time, by whichever of its token and its channel works. */
public final class Postman {
    /** Neither way is open: the token has expired, and the bot cannot use the channel. */
    private static final class NoRouteException extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoRouteException() {
            super("its token has expired and its channel is out of reach");
        }
    }

    private final Gateway gateway;
    private final History history;
    private final Clock clock;
    private final Outbox outbox = new Outbox();

    /** A token works only once its interaction has been answered, and may be stored before that. */
    private final Map<String, CompletableFuture<?>> answering = new ConcurrentHashMap<>();

    public Postman(Gateway gateway, Clock clock) {
        this.gateway = gateway;
        this.history = new History(gateway);
        this.clock = clock;
    }

    /** Whether the failure would only repeat itself. */
    public static boolean isFinal(Throwable failure) {
        return Routes.isRefusal(failure)
                || Futures.cause(failure) instanceof NoRouteException
                || isUnconfirmed(failure);
    }

    /** Whether a message was not posted because an earlier try may have landed. */
    static boolean isUnconfirmed(Throwable failure) {
        return Futures.cause(failure) instanceof Posting.UnconfirmedException;
    }

    /** Whether Discord has found fault with the message itself. */
    public static boolean isOurFault(Throwable failure) {
        return Routes.is(failure, ErrorResponse.INVALID_FORM_BODY);
    }

    /** Completes when the interaction that this message's token came from has been answered. */
    public CompletableFuture<?> answered(Post post) {
        CompletableFuture<?> pending =
                post.token() == null ? null : answering.get(post.token().secret());
        return pending == null ? CompletableFuture.completedFuture(true) : pending;
    }

    /** Makes a message show the view, and posts it if it does not exist yet, with the caller's way to post a follow-up. */
    CompletableFuture<Post> deliver(Post post, View view, Posting posting, Supplier<CompletableFuture<Post>> followUp) {
        if (post.exists()) {
            return edit(post, view);
        }
        return post.awaitsReply()
                ? overReply(post, view, landed -> edit(landed, view), () -> send(post, view, posting, followUp))
                : send(post, view, posting, followUp);
    }

    /** Posts a message unless it exists. A public reply that seemed to fail but did land is left as it is. */
    public CompletableFuture<Post> makeSureOf(Post post, View view, Posting posting) {
        if (post.exists()) {
            return CompletableFuture.completedFuture(post);
        }
        return post.awaitsReply()
                ? overReply(post, view, CompletableFuture::completedFuture, () -> send(post, view, posting))
                : send(post, view, posting);
    }

    /** Posts a new message, once; by the channel if possible, because a follow-up takes no nonce. */
    public CompletableFuture<Post> send(Post post, View view, Posting posting) {
        Supplier<CompletableFuture<Post>> followUp = () -> followUp(post, view);
        return post.hidden()
                ? followUp.get()
                : send(post, view, posting, () -> posting.attempt(view, clock.instant(), true, followUp));
    }

    /** Has the senders attend to a message when its turn comes in the {@link Outbox}. */
    public void enqueue(Senders senders, long id, Post post, Outbox.Rank rank) {
        outbox.add(senders, id, rank, post.place().channelId());
    }

    /** Whether drawing the message will count against Discord's global limit. */
    boolean needsChannel(Post post) {
        return post.reachableByChannel()
                && (!post.exists() || post.tokenAt(clock.instant()).isEmpty());
    }

    CompletableFuture<Post> followUp(Post post, View view) {
        return byToken(post, token -> routes().followUp(token, view, post.hidden()))
                .thenApply(sent -> post.next(sent.isEphemeral()).withId(sent.getIdLong()));
    }

    private CompletableFuture<Post> send(
            Post post, View view, Posting posting, Supplier<CompletableFuture<Post>> followUp) {
        return posting.findEarlier(history, post.place(), clock.instant())
                .thenCompose(earlier -> earlier.map(id -> CompletableFuture.completedFuture(inChannel(post, id)))
                        .orElseGet(() -> post.reachableByChannel()
                                ? sendByChannel(post, view, posting, followUp)
                                : followUp.get()));
    }

    private CompletableFuture<Post> sendByChannel(
            Post post, View view, Posting posting, Supplier<CompletableFuture<Post>> followUp) {
        return posting.attempt(
                        view,
                        clock.instant(),
                        false,
                        () -> routes().send(post.place().channelId(), view, posting.nonce()))
                .thenApply(id -> inChannel(post, id))
                .exceptionallyCompose(failure ->
                        Routes.isRefusal(failure) ? followUp.get() : CompletableFuture.failedFuture(failure));
    }

    /** Edits a message; by its token if possible, which needs no permission and is outside the global rate limit. */
    public CompletableFuture<Post> edit(Post post, View view) {
        Supplier<CompletableFuture<Long>> edit = () -> reach(
                post,
                token -> routes().edit(token, post.messageId(), view),
                () -> routes().edit(post.place().channelId(), post.messageId(), view));
        // An archived thread takes no edit, yet people can still press the buttons in it.
        return edit.get()
                .exceptionallyCompose(failure -> Routes.is(failure, ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD)
                                && post.place().botIsMember()
                        ? routes().reopen(post.place().channelId()).thenCompose(any -> edit.get())
                        : CompletableFuture.failedFuture(failure))
                .thenApply(post::withId);
    }

    public CompletableFuture<?> delete(Post post) {
        return reach(
                post,
                token -> routes().delete(token, post.messageId()),
                () -> routes().delete(post.place().channelId(), post.messageId()));
    }

    /** Holds back the use of a token until {@code answered} completes. */
    void holdUntil(Post.Token token, CompletableFuture<?> answered) {
        answering.put(token.secret(), answered);
        Futures.always(answered, failure -> answering.remove(token.secret()));
    }

    /** A reply may have landed although we never heard so. If it cannot be found, a new message is posted. */
    private CompletableFuture<Post> overReply(
            Post post,
            View view,
            Function<Post, CompletableFuture<Post>> ifLanded,
            Supplier<CompletableFuture<Post>> anew) {
        CompletableFuture<Post> replied = post.hidden()
                ? edit(post, view)
                : publicReply(post, view)
                        .thenCompose(id -> id != 0 ? ifLanded.apply(post.withId(id)) : giveUpDeferral(post));
        return replied.exceptionallyCompose(
                failure -> isFinal(failure) ? anew.get() : CompletableFuture.failedFuture(failure));
    }

    /** Gives 0 if there is none. Once its token has expired, only the channel's history can tell. */
    private CompletableFuture<Long> publicReply(Post post, View view) {
        Post.Token token = requireNonNull(post.token());
        return post.tokenAt(clock.instant()).isEmpty() && history.isOpen(post.place())
                ? history.find(post.place(), token.expires().minus(Post.Token.LIFE), History.mark(view))
                        .thenApply(found -> found.orElse(0L))
                : byToken(post, live -> routes().publicReply(live));
    }

    /** A deferral is private, so a public message cannot take its place. */
    private CompletableFuture<Post> giveUpDeferral(Post post) {
        return edit(post, View.note(Wording.in(post.language()).of("reply.below")))
                .thenCompose(any -> CompletableFuture.failedFuture(new NoRouteException()));
    }

    private CompletableFuture<Long> reach(
            Post post,
            Function<Post.Token, CompletableFuture<Long>> withToken,
            Supplier<CompletableFuture<Long>> inChannel) {
        return byToken(post, withToken).exceptionallyCompose(failure -> {
            boolean tokenFailed = isFinal(failure)
                    && !Routes.is(failure, ErrorResponse.UNKNOWN_MESSAGE)
                    && !Routes.is(failure, ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD);
            return tokenFailed && post.exists() && post.reachableByChannel()
                    ? inChannel.get()
                    : CompletableFuture.failedFuture(failure);
        });
    }

    private <T> CompletableFuture<T> byToken(Post post, Function<Post.Token, CompletableFuture<T>> request) {
        return post.tokenAt(clock.instant())
                .map(token -> answered(post).thenCompose(any -> request.apply(token)))
                .orElseGet(() -> CompletableFuture.failedFuture(new NoRouteException()));
    }

    private static Post inChannel(Post post, long messageId) {
        return new Post(post.place(), messageId, false, null, post.language());
    }

    private Routes routes() {
        return new Routes(gateway.anyShard());
    }
}
