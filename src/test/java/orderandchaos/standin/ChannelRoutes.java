package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.TimeUtil;

/** The routes that need the bot to be a member of the channel. */
final class ChannelRoutes {
    private static final int NONCES_KEPT = 1000;

    /** Discord says "a few minutes". */
    private static final Duration NONCE_LIFE = Duration.ofMinutes(3);

    private final World world;
    private final Map<String, Message> byNonce = new LinkedHashMap<>();

    ChannelRoutes(World world) {
        this.world = world;
    }

    /** The channel, ready for a new message: that reopens an archived thread, unless it is locked. */
    static Channel reopened(Channel channel) {
        if (channel.locked) {
            throw new ApiError(403, 160005, "Thread is locked");
        }
        channel.reopen();
        return channel;
    }

    JsonNode describe(Request request) {
        return Payloads.channel(channel(request));
    }

    /** Only taking a thread out of the archive is modelled. */
    JsonNode modify(Request request) {
        Channel channel = channel(request);
        ApiError.require(
                request.body().equals(Json.object("archived", false)),
                Breach.Kind.UNSUPPORTED,
                "a channel was changed");
        need(channel, Permission.MESSAGE_SEND);
        return Payloads.channel(reopened(channel));
    }

    JsonNode send(Request request) {
        Channel channel = channel(request);
        JsonNode data = request.body();
        need(channel, channel.parent == null ? Permission.MESSAGE_SEND : Permission.MESSAGE_SEND_IN_THREADS);
        needForContents(channel, request);
        if (channel.recipients.stream().anyMatch(user -> !user.acceptsDms)) {
            throw new ApiError(403, 50007, "Cannot send messages to this user");
        }
        if (data.hasNonNull("message_reference")) {
            checkReference(channel, data.get("message_reference"));
        }
        String nonce = Json.text(data, "nonce");
        ApiError.requireLength("a nonce", nonce, 0, 25);
        byNonce.values().removeIf(old -> old.postedAt.plus(NONCE_LIFE).isBefore(world.clock.instant()));
        if (data.path("enforce_nonce").asBoolean() && byNonce.containsKey(nonce)) {
            return Payloads.message(byNonce.get(nonce).snapshot());
        }
        Body body = Body.EMPTY.with(data, request.uploads(), world);
        Message message =
                Message.post(reopened(channel), world.bot, null, body, Mentions.pinged(channel, data, body, false));
        if (!nonce.isEmpty()) {
            byNonce.put(nonce, message);
        }
        if (byNonce.size() > NONCES_KEPT) {
            byNonce.remove(byNonce.keySet().iterator().next());
        }
        return Payloads.message(message.snapshot());
    }

    /** The first messages after an id, newest first. That id is read as a time on the test's clock. */
    JsonNode history(Request request) {
        Channel channel = channel(request);
        Instant after = TimeUtil.getTimeCreated(request.parameter("after")).toInstant();
        List<JsonNode> page = new ArrayList<>();
        if (channel.botMay(Permission.MESSAGE_HISTORY)) {
            channel.messages().stream()
                    .filter(message -> message.postedAt.isAfter(after))
                    .limit(request.parameter("limit"))
                    .forEach(message -> page.add(0, Payloads.message(message.snapshot())));
        }
        return Json.array(page);
    }

    JsonNode get(Request request) {
        need(channel(request), Permission.MESSAGE_HISTORY);
        return Payloads.message(message(request).snapshot());
    }

    JsonNode edit(Request request) {
        Message message = ownMessage(request);
        needForContents(message.channel, request);
        message.edit(request.body(), request.uploads());
        return Payloads.message(message.snapshot());
    }

    JsonNode delete(Request request) {
        Message message = ownMessage(request);
        if (message.channel.archived) {
            throw new ApiError(400, 50083, "Thread is archived");
        }
        message.delete();
        return null;
    }

    private void checkReference(Channel channel, JsonNode reference) {
        need(channel, Permission.MESSAGE_HISTORY);
        if (reference.path("fail_if_not_exists").asBoolean(true)
                && world.message(reference.path("message_id").asLong()) == null) {
            throw new ApiError(400, 50035, "The message replied to is unknown");
        }
    }

    private Channel channel(Request request) {
        Channel channel = world.channels.get(request.id("channel"));
        if (channel == null || channel.deleted) {
            throw new ApiError(404, 10003, "Unknown Channel");
        }
        if (!channel.hasBot()) {
            boolean kicked = channel.server != null && channel.server.everHadBot;
            throw new ApiError(
                    403, 50001, "the bot is no member of " + channel, kicked ? null : Breach.Kind.NOT_A_MEMBER);
        }
        if (channel.shutsBotOut()) {
            throw new ApiError(403, 50001, "the bot is not in " + channel, Breach.Kind.NOT_A_MEMBER);
        }
        if (!channel.botMay(Permission.VIEW_CHANNEL)
                || (channel.type == Channel.Type.VOICE && !channel.botMay(Permission.VOICE_CONNECT))) {
            throw new ApiError(403, 50001, "Missing Access");
        }
        return channel;
    }

    private Message message(Request request) {
        Channel channel = channel(request);
        Message message = world.message(request.id("message"));
        if (message == null || !message.channel.equals(channel)) {
            throw ApiError.unknownMessage();
        }
        if (message.isPrivate()) {
            throw new ApiError(404, 10008, "only a token reaches\n" + message, Breach.Kind.EPHEMERAL_BY_CHANNEL);
        }
        return message;
    }

    private Message ownMessage(Request request) {
        Message message = message(request);
        if (!message.author.equals(world.bot)) {
            throw new ApiError(403, 50005, "The message is another user's");
        }
        return message;
    }

    private static void needForContents(Channel channel, Request request) {
        if (!request.uploads().isEmpty()) {
            need(channel, Permission.MESSAGE_ATTACH_FILES);
        }
        if (!request.body().path("embeds").isEmpty()) {
            need(channel, Permission.MESSAGE_EMBED_LINKS);
        }
    }

    private static void need(Channel channel, Permission permission) {
        if (!channel.botMay(permission)) {
            throw new ApiError(403, 50013, "Missing Permissions");
        }
    }
}
