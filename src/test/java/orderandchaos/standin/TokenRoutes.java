package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The routes that an interaction's token opens: the first answer, follow-ups and their edits. */
final class TokenRoutes {
    private static final int USER_INSTALL_FOLLOW_UPS = 5;
    private static final int EMOJI_ALLOWED = 10;
    private static final Pattern EMOJI = Pattern.compile("<:\\w+:\\d+>|\\p{So}");

    private final World world;

    TokenRoutes(World world) {
        this.world = world;
    }

    JsonNode callback(Request request) {
        Interaction interaction = world.interactions
                .find(request.token())
                .orElseThrow(() -> new ApiError(404, 10062, "Unknown interaction"));
        if (interaction.answer != null) {
            throw interaction.error(400, 40060, Breach.Kind.SECOND_ANSWER, "was answered twice");
        }
        if (world.interactions.timeLeft(interaction, request.arrivedNanos()).isNegative()) {
            world.interactions.miss(interaction);
            throw new ApiError(404, 10062, "Unknown interaction");
        }
        int type = request.body().path("type").asInt();
        try {
            world.interactions.answered(interaction, answer(interaction, type, request));
        } catch (ApiError e) {
            world.interactions.fail(interaction, "got an answer that was refused: " + e.getMessage());
            throw e;
        }
        if (!request.query().contains("with_response=true")) {
            return null;
        }
        boolean showsMessage = interaction.answer == Reply.Kind.MESSAGE || interaction.answer == Reply.Kind.UPDATE;
        JsonNode message = showsMessage ? Payloads.message(interaction.original.snapshot()) : null;
        return Json.object(
                "interaction", Json.object("id", Long.toString(interaction.id), "type", interaction.type.code),
                "resource", Json.object("type", type, "message", message));
    }

    JsonNode followUp(Request request) {
        Interaction interaction = live(request);
        Message original = interaction.original;
        // While a deferred reply still says "thinking", a follow-up fills it in and takes its visibility.
        if (original != null
                && !original.isDeleted()
                && original.snapshot().body().has(Body.LOADING)) {
            return edit(interaction, original, request);
        }
        Server server = interaction.channel.server;
        if (!interaction.channel.hasBot()
                && (server == null || !server.installedWithoutBot)
                && interaction.followUps.size() >= USER_INSTALL_FOLLOW_UPS) {
            throw interaction.error(400, 40094, Breach.Kind.FOLLOW_UP_COUNT, "got over 5 follow-ups in a user install");
        }
        Message message = post(interaction, request.body(), request.uploads());
        interaction.followUps.add(message);
        return Payloads.message(message.snapshot());
    }

    JsonNode get(Request request) {
        return Payloads.message(target(live(request), request).snapshot());
    }

    JsonNode edit(Request request) {
        Interaction interaction = live(request);
        return edit(interaction, target(interaction, request), request);
    }

    JsonNode delete(Request request) {
        target(live(request), request).delete();
        return null;
    }

    private Reply.Kind answer(Interaction interaction, int type, Request request) {
        JsonNode data = request.body().path("data");
        boolean fits = switch (interaction.type) {
            case COMMAND -> type == 4 || type == 5;
            case COMPONENT -> (type >= 4 && type <= 7) || type == 9;
            case FORM -> type >= 4 && type <= 7;
            case AUTOCOMPLETE -> type == 8;
        };
        ApiError.require(
                type != 9 || interaction.type != Interaction.Type.COMMAND,
                Breach.Kind.UNSUPPORTED,
                "a command's modals are not modelled");
        ApiError.require(fits, Breach.Kind.WRONG_ANSWER_TYPE, "%s takes no answer of type %d", interaction, type);
        return switch (type) {
            case 4 -> {
                interaction.original = post(interaction, data, request.uploads());
                yield Reply.Kind.MESSAGE;
            }
            case 5 -> deferMessage(interaction, data);
            case 6 -> deferUpdate(interaction);
            case 7 -> {
                moderate(interaction.clicked, data);
                interaction.clicked.edit(data, request.uploads());
                interaction.original = interaction.clicked;
                wrote(interaction, interaction.clicked);
                yield Reply.Kind.UPDATE;
            }
            case 9 -> openForm(interaction, data);
            default -> suggest(interaction, data.path("choices"));
        };
    }

    private Reply.Kind deferMessage(Interaction interaction, JsonNode data) {
        int flags = data.path("flags").asInt();
        ApiError.require(
                (flags & ~Body.EPHEMERAL) == 0, Breach.Kind.V2_FLAG, "a deferral takes only the ephemeral flag");
        interaction.original = Message.post(
                open(interaction.channel), world.bot, audience(interaction, data), Body.THINKING, Set.of());
        return Reply.Kind.DEFERRED_MESSAGE;
    }

    private static Reply.Kind deferUpdate(Interaction interaction) {
        Message clicked = interaction.clicked;
        interaction.original = clicked;
        if (clicked.snapshot().edits() > interaction.editsWhenClicked) {
            interaction.show(clicked.snapshot());
        } else {
            clicked.awaitingEdit.add(interaction);
        }
        return Reply.Kind.DEFERRED_UPDATE;
    }

    private static Reply.Kind openForm(Interaction interaction, JsonNode form) {
        ApiError.requireLength("a modal's title", Json.text(form, "title"), 1, 45);
        List<JsonNode> labels = Json.list(form.path("components"));
        ApiError.require(
                !labels.isEmpty() && labels.size() <= 5, Breach.Kind.LENGTH, "%d fields in a modal", labels.size());
        labels.forEach(label -> ApiError.requireLength("a field's label", Json.text(label, "label"), 1, 45));
        interaction.form = form;
        return Reply.Kind.FORM;
    }

    private static Reply.Kind suggest(Interaction interaction, JsonNode choices) {
        ApiError.require(choices.size() <= 25, Breach.Kind.LENGTH, "%d suggestions, over 25", choices.size());
        interaction.suggestions = Json.list(choices).stream()
                .map(choice -> new Reply.Suggestion(Json.text(choice, "name"), Json.text(choice, "value")))
                .toList();
        for (Reply.Suggestion suggestion : interaction.suggestions) {
            ApiError.requireLength("a suggestion's name", suggestion.name(), 1, 100);
            ApiError.requireLength("a suggestion's value", suggestion.value(), 0, 100);
        }
        return Reply.Kind.SUGGESTIONS;
    }

    private Message post(Interaction interaction, JsonNode data, List<Attachment> uploads) {
        Body body = Body.EMPTY.with(data, uploads, world);
        Channel channel = open(interaction.channel);
        Set<User> mentioned = Mentions.pinged(channel, data, body, true);
        Message message = Message.post(channel, world.bot, audience(interaction, data), body, mentioned);
        wrote(interaction, message);
        return message;
    }

    private static JsonNode edit(Interaction interaction, Message message, Request request) {
        moderate(message, request.body());
        message.edit(request.body(), request.uploads());
        wrote(interaction, message);
        return Payloads.message(message.snapshot());
    }

    private static void wrote(Interaction interaction, Message message) {
        message.lastWrittenBy = interaction;
        interaction.show(message.snapshot());
    }

    /** The one user who will see a new message, or null if everyone will. */
    private static User audience(Interaction interaction, JsonNode data) {
        Server server = interaction.channel.server;
        boolean forced = server != null
                && !server.hasBot
                && !server.installedWithoutBot
                && (server.forcesEphemeral || server.muted.contains(interaction.user));
        return forced
                        || isSpam(interaction.channel, data)
                        || (data.path("flags").asInt() & Body.EPHEMERAL) != 0
                ? interaction.user
                : null;
    }

    private static void moderate(Message message, JsonNode changes) {
        if (!message.isPrivate() && isSpam(message.channel, changes)) {
            throw new ApiError(400, 200000, "Message was blocked by automatic moderation");
        }
    }

    private static boolean isSpam(Channel channel, JsonNode data) {
        Server server = channel.server;
        return server != null
                && server.blocksEmojiSpam
                && !server.hasBot
                && !server.installedWithoutBot
                && EMOJI.matcher(String.join("", data.findValuesAsText("content")))
                                .results()
                                .count()
                        > EMOJI_ALLOWED;
    }

    private static Channel open(Channel channel) {
        if (channel.deleted) {
            throw new ApiError(404, 10003, "Unknown Channel");
        }
        return ChannelRoutes.reopened(channel);
    }

    private Interaction live(Request request) {
        Interaction interaction =
                world.interactions.find(request.token()).orElseThrow(() -> new ApiError(404, 10015, "Unknown Webhook"));
        if (interaction.answer == null) {
            Breach.Kind breach = interaction.failure == null ? Breach.Kind.TOKEN_BEFORE_ANSWER : null;
            throw interaction.error(404, 10015, breach, "has had no first answer");
        }
        if (interaction.hasExpired()) {
            throw interaction.error(401, 50027, Breach.Kind.EXPIRED_TOKEN, "is over 15 minutes old");
        }
        return interaction;
    }

    private static Message target(Interaction interaction, Request request) {
        String id = request.argument("message");
        return Stream.concat(Stream.ofNullable(interaction.original), interaction.followUps.stream())
                .filter(message -> id.equals("@original")
                        ? message.equals(interaction.original)
                        : id.equals(Long.toString(message.id())))
                .filter(message -> !message.isDeleted())
                .findFirst()
                .orElseThrow(ApiError::unknownMessage);
    }
}
