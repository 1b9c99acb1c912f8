package orderandchaos.discord;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.callbacks.IDeferrableCallback;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.AttachedFile;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import orderandchaos.play.Post;
import org.jspecify.annotations.Nullable;

/**
 * Discord's message routes, by id and token, through JDA's rate limiter and retries. JDA's public methods need the
 * channel in its cache, which after a restart holds no DM and no archived thread; this is the one use of its internals.
 * Every future gives the id of the message concerned, or 0 if Discord names none.
 */
final class Routes {
    private static final MediaType JSON = MediaType.get("application/json; charset=utf-8");
    private static final int REPLY = 4;
    private static final int DEFERRED_REPLY = 5;
    private static final int DEFERRED_UPDATE = 6;
    private static final int UPDATE = 7;

    private final JDA jda;

    Routes(JDA jda) {
        this.jda = jda;
    }

    /**
     * The routes that answer an interaction in JDA's stead. JDA is told so, since it would otherwise hold the
     * interaction, and with it the whole clicked message, for ten seconds in wait for an answer of its own.
     */
    static Routes answering(IDeferrableCallback interaction) {
        ((InteractionHookImpl) interaction.getHook()).ready();
        return new Routes(interaction.getJDA());
    }

    /** Whether Discord has said no, so that asking again is useless. */
    static boolean isRefusal(Throwable failure) {
        return Futures.cause(failure) instanceof ErrorResponseException error && error.getResponse().code / 100 == 4;
    }

    /** Whether Discord or the network has failed a request, or a shutdown has cut it off. */
    static boolean isBeyondUs(Throwable failure) {
        return failure instanceof ErrorResponseException
                || failure instanceof RejectedExecutionException
                || failure instanceof CancellationException;
    }

    static boolean is(Throwable failure, ErrorResponse kind) {
        return Futures.cause(failure) instanceof ErrorResponseException error && error.getErrorResponse() == kind;
    }

    CompletableFuture<Long> reply(long interactionId, Post.Token token, View view, boolean hidden) {
        return call(
                callback(interactionId, token).withQueryParams("with_response", "true"),
                body(answer(REPLY).put("data", view.asNew(hidden)), view),
                response -> response.getObject()
                        .getObject("resource")
                        .getObject("message")
                        .getUnsignedLong("id"));
    }

    CompletableFuture<Long> update(long interactionId, Post.Token token, View view) {
        return call(
                callback(interactionId, token), body(answer(UPDATE).put("data", view.asEdit()), view), response -> 0L);
    }

    CompletableFuture<Long> deferUpdate(long interactionId, Post.Token token) {
        return call(callback(interactionId, token), body(answer(DEFERRED_UPDATE)), response -> 0L);
    }

    CompletableFuture<Long> deferPrivately(long interactionId, Post.Token token) {
        DataObject hidden = DataObject.empty().put("flags", Message.MessageFlag.EPHEMERAL.getValue());
        return call(callback(interactionId, token), body(answer(DEFERRED_REPLY).put("data", hidden)), response -> 0L);
    }

    CompletableFuture<Long> followUp(Post.Token token, View view, boolean hidden) {
        return message(
                Route.Interactions.CREATE_FOLLOWUP.compile(application(), token.secret()), view.asNew(hidden), view);
    }

    CompletableFuture<Long> edit(Post.Token token, long messageId, View view) {
        return message(
                Route.Interactions.EDIT_FOLLOWUP.compile(application(), token.secret(), target(token, messageId)),
                view.asEdit(),
                view);
    }

    CompletableFuture<Long> delete(Post.Token token, long messageId) {
        return call(
                Route.Interactions.DELETE_FOLLOWUP.compile(application(), token.secret(), target(token, messageId)),
                null,
                response -> 0L);
    }

    /** Gives 0 if the interaction's reply is private. */
    CompletableFuture<Long> publicReply(Post.Token token) {
        return call(
                Route.Interactions.GET_MESSAGE.compile(application(), token.secret(), "@original"), null, response -> {
                    DataObject message = response.getObject();
                    return (message.getInt("flags", 0) & Message.MessageFlag.EPHEMERAL.getValue()) == 0
                            ? message.getUnsignedLong("id")
                            : 0L;
                });
    }

    /** Discord posts a repeated {@code nonce} only once. */
    CompletableFuture<Long> send(long channelId, View view, String nonce) {
        DataObject json = view.asNew(false).put("nonce", nonce).put("enforce_nonce", true);
        return message(Route.Messages.SEND_MESSAGE.compile(Long.toString(channelId)), json, view);
    }

    CompletableFuture<Long> edit(long channelId, long messageId, View view) {
        return message(
                Route.Messages.EDIT_MESSAGE.compile(Long.toString(channelId), Long.toString(messageId)),
                view.asEdit(),
                view);
    }

    CompletableFuture<Long> delete(long channelId, long messageId) {
        return call(
                Route.Messages.DELETE_MESSAGE.compile(Long.toString(channelId), Long.toString(messageId)),
                null,
                response -> 0L);
    }

    private CompletableFuture<Long> message(Route.CompiledRoute route, DataObject json, View view) {
        return call(route, body(json, view), response -> response.getObject().getUnsignedLong("id"));
    }

    private CompletableFuture<Long> call(
            Route.CompiledRoute route, @Nullable RequestBody body, Function<Response, Long> reader) {
        return new RestActionImpl<Long>(jda, route, body, (response, request) -> reader.apply(response)).submit();
    }

    private String application() {
        return jda.getSelfUser().getApplicationId();
    }

    private static Route.CompiledRoute callback(long interactionId, Post.Token token) {
        return Route.Interactions.CALLBACK.compile(Long.toString(interactionId), token.secret());
    }

    private static DataObject answer(int type) {
        return DataObject.empty().put("type", type);
    }

    private static String target(Post.Token token, long messageId) {
        return token.original() ? "@original" : Long.toString(messageId);
    }

    private static RequestBody body(DataObject json, View view) {
        return view.files().isEmpty()
                ? body(json)
                : AttachedFile.createMultipartBody(view.files(), json).build();
    }

    private static RequestBody body(DataObject json) {
        return RequestBody.create(json.toJson(), JSON);
    }
}
