package orderandchaos.discord;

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
    private final Clock clock;
    private final Outbox outbox = new Outbox();

    /** A token works only once its interaction has been answered, and may be stored before that. */
    private final Map<String, CompletableFuture<?>> answering = new ConcurrentHashMap<>();

    public Postman(Gateway gateway, Clock clock) {
        this.gateway = gateway;
        this.clock = clock;
    }

    /** Whether the failure would only repeat itself. */
    public static boolean isFinal(Throwable failure) {
        return Routes.isRefusal(failure) || Futures.cause(failure) instanceof NoRouteException;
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

    /** The same, with the caller's own way to post a follow-up. */
    CompletableFuture<Post> deliver(Post post, View view, String nonce, Supplier<CompletableFuture<Post>> followUp) {
        if (post.exists()) {
            return edit(post, view);
        }
        return post.awaitsReply()
                ? overReply(post, view, landed -> edit(landed, view), () -> send(post, view, nonce, followUp))
                : send(post, view, nonce, followUp);
    }

    /** Posts a message unless it exists. A public reply that seemed to fail but did land is left as it is. */
    public CompletableFuture<Post> makeSureOf(Post post, View view, String nonce) {
        if (post.exists()) {
            return CompletableFuture.completedFuture(post);
        }
        return post.awaitsReply()
                ? overReply(post, view, CompletableFuture::completedFuture, () -> send(post, view, nonce))
                : send(post, view, nonce);
    }

    /** Posts a new message; by the channel if possible, because only there can the nonce prevent a duplicate. */
    public CompletableFuture<Post> send(Post post, View view, String nonce) {
        return send(post, view, nonce, () -> followUp(post, view));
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
            Post post, View view, String nonce, Supplier<CompletableFuture<Post>> followUp) {
        if (!post.reachableByChannel()) {
            return followUp.get();
        }
        return routes().send(post.place().channelId(), view, nonce)
                .thenApply(id -> new Post(post.place(), id, false, null, post.language()))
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

    /** A reply may have landed although we never heard so. Where its token is of no use, a new message is posted. */
    private CompletableFuture<Post> overReply(
            Post post,
            View view,
            Function<Post, CompletableFuture<Post>> ifLanded,
            Supplier<CompletableFuture<Post>> anew) {
        CompletableFuture<Post> replied = post.hidden()
                ? edit(post, view)
                : byToken(post, token -> routes().publicReply(token))
                        .thenCompose(id -> id != 0 ? ifLanded.apply(post.withId(id)) : giveUpDeferral(post));
        return replied.exceptionallyCompose(
                failure -> isFinal(failure) ? anew.get() : CompletableFuture.failedFuture(failure));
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

    private Routes routes() {
        return new Routes(gateway.anyShard());
    }
}
