package orderandchaos.discord.delivery;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.MessageRef.InteractionToken;

/** Reaches a message at any time, by whichever of its token and its channel works. */
public final class MessageSender {
    /** Neither way is open: the token has expired, and the bot cannot use the channel. */
    private static final class NoRouteException extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoRouteException() {
            super("its token has expired and its channel is out of reach");
        }
    }

    private final Gateway gateway;
    private final ChannelHistory history;
    private final Clock clock;
    private final Outbox outbox = new Outbox();

    /** A token works only once its interaction has been answered, and may be stored before that. */
    private final Map<String, CompletableFuture<?>> answering = new ConcurrentHashMap<>();

    public MessageSender(Gateway gateway, Clock clock) {
        this.gateway = gateway;
        this.history = new ChannelHistory(gateway);
        this.clock = clock;
    }

    /** Whether the failure would only repeat itself. */
    public static boolean isFinal(Throwable failure) {
        return Routes.isRefusal(failure)
                || Futures.cause(failure) instanceof NoRouteException
                || isUnconfirmed(failure);
    }

    /** Whether a message was not posted because an earlier try may have landed. */
    public static boolean isUnconfirmed(Throwable failure) {
        return Futures.cause(failure) instanceof Posting.UnconfirmedException;
    }

    /** Whether Discord has found fault with the message itself. */
    public static boolean isOurFault(Throwable failure) {
        return Routes.is(failure, ErrorResponse.INVALID_FORM_BODY);
    }

    /** Completes when the interaction that this message's token came from has been answered. */
    public CompletableFuture<?> answered(MessageRef ref) {
        CompletableFuture<?> pending =
                ref.token() == null ? null : answering.get(ref.token().secret());
        return pending == null ? CompletableFuture.completedFuture(true) : pending;
    }

    /** Makes a message show the view, and posts it if it does not exist yet, with the caller's way to post a follow-up. */
    public CompletableFuture<MessageRef> deliver(
            MessageRef ref, View view, Posting posting, Supplier<CompletableFuture<MessageRef>> followUp) {
        if (ref.exists()) {
            return edit(ref, view);
        }
        return ref.awaitsReply()
                ? overReply(ref, view, landed -> edit(landed, view), () -> send(ref, view, posting, followUp))
                : send(ref, view, posting, followUp);
    }

    /** Posts a message unless it exists. A public reply that seemed to fail but did land is left as it is. */
    public CompletableFuture<MessageRef> makeSureOf(MessageRef ref, View view, Posting posting) {
        if (ref.exists()) {
            return CompletableFuture.completedFuture(ref);
        }
        return ref.awaitsReply()
                ? overReply(ref, view, CompletableFuture::completedFuture, () -> send(ref, view, posting))
                : send(ref, view, posting);
    }

    /** Posts a new message, once; by the channel if possible, because a follow-up takes no nonce. */
    public CompletableFuture<MessageRef> send(MessageRef ref, View view, Posting posting) {
        Supplier<CompletableFuture<MessageRef>> followUp = () -> followUp(ref, view);
        return ref.hidden()
                ? followUp.get()
                : send(ref, view, posting, () -> posting.attempt(view, clock.instant(), true, followUp));
    }

    /** Redraws a message when its turn comes in the {@link Outbox}. */
    public void enqueue(EditQueue edits, long id, MessageRef ref, Outbox.Rank rank) {
        outbox.add(edits, id, rank, ref.place().channelId());
    }

    /** Whether drawing the message will count against Discord's global limit. */
    public boolean needsChannel(MessageRef ref) {
        return ref.reachableByChannel()
                && (!ref.exists() || ref.tokenAt(clock.instant()).isEmpty());
    }

    public CompletableFuture<MessageRef> followUp(MessageRef ref, View view) {
        return byToken(ref, token -> routes().followUp(token, view, ref.hidden()))
                .thenApply(sent -> ref.next(sent.isEphemeral()).withId(sent.getIdLong()));
    }

    private CompletableFuture<MessageRef> send(
            MessageRef ref, View view, Posting posting, Supplier<CompletableFuture<MessageRef>> followUp) {
        return posting.findEarlier(history, ref.place(), clock.instant())
                .thenCompose(earlier -> earlier.map(id -> CompletableFuture.completedFuture(inChannel(ref, id)))
                        .orElseGet(() -> ref.reachableByChannel()
                                ? sendByChannel(ref, view, posting, followUp)
                                : followUp.get()));
    }

    private CompletableFuture<MessageRef> sendByChannel(
            MessageRef ref, View view, Posting posting, Supplier<CompletableFuture<MessageRef>> followUp) {
        return posting.attempt(
                        view,
                        clock.instant(),
                        false,
                        () -> routes().send(ref.place().channelId(), view, posting.nonce()))
                .thenApply(id -> inChannel(ref, id))
                .exceptionallyCompose(failure ->
                        Routes.isRefusal(failure) ? followUp.get() : CompletableFuture.failedFuture(failure));
    }

    /** Edits a message; by its token if possible, which needs no permission and is outside the global rate limit. */
    public CompletableFuture<MessageRef> edit(MessageRef ref, View view) {
        Supplier<CompletableFuture<Long>> edit = () -> reach(
                ref,
                token -> routes().edit(token, ref.messageId(), view),
                () -> routes().edit(ref.place().channelId(), ref.messageId(), view));
        // An archived thread takes no edit, yet people can still press the buttons in it.
        return edit.get()
                .exceptionallyCompose(failure -> Routes.is(failure, ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD)
                                && ref.place().botIsMember()
                        ? routes().reopen(ref.place().channelId()).thenCompose(any -> edit.get())
                        : CompletableFuture.failedFuture(failure))
                .thenApply(ref::withId);
    }

    public CompletableFuture<?> delete(MessageRef ref) {
        return reach(
                ref,
                token -> routes().delete(token, ref.messageId()),
                () -> routes().delete(ref.place().channelId(), ref.messageId()));
    }

    /** Holds back the use of a token until {@code answered} completes. */
    public void holdUntil(InteractionToken token, CompletableFuture<?> answered) {
        answering.put(token.secret(), answered);
        Futures.always(answered, failure -> answering.remove(token.secret()));
    }

    /** A reply may have landed although we never heard so. If it cannot be found, a new message is posted. */
    private CompletableFuture<MessageRef> overReply(
            MessageRef ref,
            View view,
            Function<MessageRef, CompletableFuture<MessageRef>> ifLanded,
            Supplier<CompletableFuture<MessageRef>> anew) {
        CompletableFuture<MessageRef> replied = ref.hidden()
                ? edit(ref, view)
                : publicReply(ref, view)
                        .thenCompose(id -> id != 0 ? ifLanded.apply(ref.withId(id)) : giveUpDeferral(ref));
        return replied.exceptionallyCompose(
                failure -> isFinal(failure) ? anew.get() : CompletableFuture.failedFuture(failure));
    }

    /** Gives 0 if there is none. Once its token has expired, only the channel's history can tell. */
    private CompletableFuture<Long> publicReply(MessageRef ref, View view) {
        InteractionToken token = requireNonNull(ref.token());
        return ref.tokenAt(clock.instant()).isEmpty() && history.isOpen(ref.place())
                ? history.find(ref.place(), token.expires().minus(InteractionToken.LIFE), ChannelHistory.mark(view))
                        .thenApply(found -> found.stream().findFirst().orElse(0L))
                : byToken(ref, live -> routes().publicReply(live));
    }

    /** A deferral is private, so a public message cannot take its place. */
    private CompletableFuture<MessageRef> giveUpDeferral(MessageRef ref) {
        return edit(ref, View.note(Wording.in(ref.language()).of("reply.below")))
                .thenCompose(any -> CompletableFuture.failedFuture(new NoRouteException()));
    }

    private CompletableFuture<Long> reach(
            MessageRef ref,
            Function<InteractionToken, CompletableFuture<Long>> withToken,
            Supplier<CompletableFuture<Long>> inChannel) {
        return byToken(ref, withToken).exceptionallyCompose(failure -> {
            boolean tokenFailed = isFinal(failure)
                    && !Routes.is(failure, ErrorResponse.UNKNOWN_MESSAGE)
                    && !Routes.is(failure, ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD);
            return tokenFailed && ref.exists() && ref.reachableByChannel()
                    ? inChannel.get()
                    : CompletableFuture.failedFuture(failure);
        });
    }

    private <T> CompletableFuture<T> byToken(MessageRef ref, Function<InteractionToken, CompletableFuture<T>> request) {
        return ref.tokenAt(clock.instant())
                .map(token -> answered(ref).thenCompose(any -> request.apply(token)))
                .orElseGet(() -> CompletableFuture.failedFuture(new NoRouteException()));
    }

    private static MessageRef inChannel(MessageRef ref, long messageId) {
        return new MessageRef(ref.place(), messageId, false, null, ref.language());
    }

    private Routes routes() {
        return new Routes(gateway.anyShard());
    }
}
