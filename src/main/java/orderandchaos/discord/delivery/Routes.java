package orderandchaos.discord.delivery;

import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.restaction.interactions.InteractionCallbackAction;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import orderandchaos.discord.gateway.JdaInternals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.work.Futures;
import orderandchaos.play.message.MessageRef.InteractionToken;

/** Discord's message routes, by an interaction's token or by a channel's id. A message comes back as its id. */
public record Routes(JDA jda) {
    /** Whether Discord has said no, so that asking again is useless. */
    static boolean isRefusal(Throwable failure) {
        return Futures.cause(failure) instanceof ErrorResponseException error && error.getResponse().code / 100 == 4;
    }

    /** Whether a request failed before Discord could act on it. */
    static boolean wasNotServed(Throwable failure) {
        return Futures.cause(failure) instanceof ErrorResponseException error
                && (error.getResponse().code == HttpURLConnection.HTTP_UNAVAILABLE
                        || error.getCause() instanceof ConnectException
                        || error.getCause() instanceof UnknownHostException);
    }

    /** Whether Discord or the network has failed a request, or a shutdown has cut it off. */
    static boolean isBeyondUs(Throwable failure) {
        return failure instanceof ErrorResponseException
                || failure instanceof RejectedExecutionException
                || failure instanceof CancellationException;
    }

    public static boolean is(Throwable failure, ErrorResponse kind) {
        return Futures.cause(failure) instanceof ErrorResponseException error && error.getErrorResponse() == kind;
    }

    /** Makes a request, and if Discord turns it down, {@code again} without the view's pictures if it can do without. */
    public static <T> CompletableFuture<T> orWithoutPictures(
            CompletableFuture<T> request, View view, Function<View, CompletableFuture<T>> again) {
        return request.exceptionallyCompose(
                failure -> (mayConcernFiles(failure) ? view.withoutPictures() : Optional.<View>empty())
                        .map(again)
                        .orElseGet(() -> CompletableFuture.failedFuture(failure)));
    }

    /** A second try at the first answer to an interaction: a new message, or an update of the clicked one. */
    public CompletableFuture<Long> answerAgain(
            Interaction interaction, InteractionCallbackAction.ResponseType type, View view, boolean hidden) {
        DataObject message = view.asEdit(new MessageEditBuilder()).build().toData();
        if (hidden) {
            message.put("flags", message.getInt("flags") | Message.MessageFlag.EPHEMERAL.getValue());
        }
        Route.CompiledRoute route = Route.Interactions.CALLBACK
                .compile(interaction.getId(), interaction.getToken())
                .withQueryParams("with_response", "true");
        return JdaInternals.request(
                        jda,
                        route,
                        DataObject.empty().put("type", type.getRaw()).put("data", message),
                        Set.of())
                .thenApply(answer -> id(answer.getObject("resource").getObject("message")));
    }

    public CompletableFuture<Message> followUp(InteractionToken token, View view, boolean hidden) {
        MessageCreateData message = view.asNew(new MessageCreateBuilder()).build();
        return orWithoutPictures(
                hook(token).sendMessage(message).setEphemeral(hidden).submit(),
                view,
                plain -> followUp(token, plain, hidden));
    }

    public CompletableFuture<Long> edit(InteractionToken token, long messageId, View view) {
        CompletableFuture<Long> edited = view.asEdit(
                        hook(token).editMessageComponentsById(target(token, messageId), List.of()))
                .submit()
                .thenApply(Message::getIdLong);
        return orWithoutPictures(edited, view, plain -> edit(token, messageId, plain));
    }

    CompletableFuture<Long> delete(InteractionToken token, long messageId) {
        return hook(token).deleteMessageById(target(token, messageId)).submit().thenApply(done -> messageId);
    }

    /** Gives 0 if the interaction's reply is private. */
    CompletableFuture<Long> publicReply(InteractionToken token) {
        return hook(token).retrieveOriginal().submit().thenApply(reply -> reply.isEphemeral() ? 0L : reply.getIdLong());
    }

    /** Discord posts a repeated {@code nonce} only once, for a few minutes. */
    CompletableFuture<Long> send(long channelId, View view, String nonce) {
        MessageCreateData message = view.asNew(new MessageCreateBuilder()).build();
        DataObject json = message.toData().put("nonce", nonce).put("enforce_nonce", true);
        return JdaInternals.request(
                        jda,
                        Route.Messages.SEND_MESSAGE.compile(Long.toString(channelId)),
                        json,
                        message.getAllDistinctFiles())
                .thenApply(Routes::id);
    }

    CompletableFuture<Long> edit(long channelId, long messageId, View view) {
        MessageEditData edit = view.asEdit(new MessageEditBuilder()).build();
        Route.CompiledRoute route =
                Route.Messages.EDIT_MESSAGE.compile(Long.toString(channelId), Long.toString(messageId));
        return JdaInternals.request(jda, route, edit.toData(), edit.getAllDistinctFiles())
                .thenApply(Routes::id);
    }

    CompletableFuture<Long> delete(long channelId, long messageId) {
        Route.CompiledRoute route =
                Route.Messages.DELETE_MESSAGE.compile(Long.toString(channelId), Long.toString(messageId));
        return JdaInternals.request(jda, route, null, Set.of()).thenApply(done -> messageId);
    }

    /** Takes a thread out of the archive, which needs no more than the permission to write there. */
    CompletableFuture<?> reopen(long threadId) {
        return JdaInternals.request(
                jda,
                Route.Channels.MODIFY_CHANNEL.compile(Long.toString(threadId)),
                DataObject.empty().put("archived", false),
                Set.of());
    }

    /** After any other failure the message may have landed, or would fail again. */
    private static boolean mayConcernFiles(Throwable failure) {
        return Futures.cause(failure) instanceof ErrorResponseException error
                && Set.of(400, 403, 413).contains(error.getResponse().code)
                && error.getErrorResponse() != ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED;
    }

    private InteractionHook hook(InteractionToken token) {
        return InteractionHook.from(jda, token.secret());
    }

    private static long id(DataObject message) {
        return message.getUnsignedLong("id");
    }

    private static String target(InteractionToken token, long messageId) {
        return token.original() ? "@original" : Long.toString(messageId);
    }
}
