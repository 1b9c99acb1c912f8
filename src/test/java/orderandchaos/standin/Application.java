package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bot's application: its settings in the developer portal, its commands and its emoji. */
public final class Application {
    private static final Pattern EMOJI_NAME = Pattern.compile("\\w{2,32}");
    private static final Pattern DATA_URI = Pattern.compile("data:image/\\w+;base64,(.+)");
    private static final int MAX_EMOJI_BYTES = 256 * 1024;
    private static final int MAX_EMOJI = 2000;

    final Map<Long, Attachment> emoji = new LinkedHashMap<>();
    List<JsonNode> commands = List.of();
    boolean allowsUserInstall = true;

    private final World world;
    private String interactionsEndpointUrl;
    private boolean uploadWasDisturbed;

    Application(World world) {
        this.world = world;
    }

    public long id() {
        return world.bot.id();
    }

    /** Switches user installs, which start on. */
    public Application userInstall(boolean allowed) {
        world.change(() -> allowsUserInstall = allowed);
        return this;
    }

    /** Sets the Interactions Endpoint URL, which is only reported and never dialled. It silences the gateway. */
    public Application interactionsEndpointUrl(String url) {
        world.change(() -> interactionsEndpointUrl = url);
        return this;
    }

    public List<String> commandNames() {
        return world.get(() ->
                commands.stream().map(command -> Json.text(command, "name")).toList());
    }

    /** A command's definition, as the bot registered it. */
    public JsonNode command(String name) {
        return world.get(() -> commands.stream()
                .filter(command -> Json.text(command, "name").equals(name))
                .findFirst()
                .orElseThrow(() -> world.failure("There is no /" + name + " among " + commandNames())));
    }

    /** The application's emoji with their pictures, oldest first. */
    public List<Attachment> emoji() {
        return world.get(() -> List.copyOf(emoji.values()));
    }

    /** Adds an emoji, as an earlier release of the bot might have. */
    public Attachment addEmoji(String name, byte[] picture) {
        Attachment added = new Attachment(world.nextId(), name, picture, "");
        world.change(() -> emoji.put(added.id(), added));
        return added;
    }

    public void awaitEmoji(int count) {
        world.await(() -> emoji.size() >= count, () -> "Fewer than " + count + " emoji came: " + emoji.values());
    }

    void awaitCommands() {
        world.await(() -> !commands.isEmpty(), () -> "The bot registered no commands");
    }

    boolean usesGateway() {
        return interactionsEndpointUrl == null;
    }

    JsonNode describe() {
        ObjectNode installs = Json.object("0", Json.object(), "1", allowsUserInstall ? Json.object() : null);
        return Json.object("id", Long.toString(id()), "owner", Payloads.owner(), "integration_types_config", installs)
                .put("name", "Order and Chaos")
                .put("description", "")
                .put("flags", 0)
                .put("bot_public", true)
                .put("bot_require_code_grant", false)
                .put("interactions_endpoint_url", interactionsEndpointUrl);
    }

    JsonNode replaceCommands(JsonNode definitions) {
        CommandRules.check(definitions, allowsUserInstall);
        for (JsonNode definition : definitions) {
            String name = Json.text(definition, "name");
            String id = commandNames().contains(name) ? Json.text(command(name), "id") : Long.toString(world.nextId());
            ((ObjectNode) definition).put("id", id).put("version", id).put("application_id", Long.toString(id()));
        }
        commands = Json.list(definitions);
        return definitions;
    }

    JsonNode listEmoji() {
        return Json.object(
                "items", emoji.values().stream().map(Application::json).toList());
    }

    JsonNode uploadEmoji(Request request) {
        String name = Json.text(request.body(), "name");
        Matcher image = DATA_URI.matcher(Json.text(request.body(), "image"));
        ApiError.require(EMOJI_NAME.matcher(name).matches(), Breach.Kind.EMOJI, "'%s' cannot name an emoji", name);
        ApiError.require(image.matches(), Breach.Kind.EMOJI, "the emoji %s is no image data URI", name);
        byte[] picture = Base64.getDecoder().decode(image.group(1));
        ApiError.require(picture.length <= MAX_EMOJI_BYTES, Breach.Kind.EMOJI, "the emoji %s is over 256 KiB", name);
        if (emoji.values().stream().anyMatch(other -> other.name().equals(name))) {
            Breach.Kind breach = uploadWasDisturbed ? null : Breach.Kind.EMOJI;
            throw new ApiError(400, 50035, "the emoji name " + name + " is taken", breach);
        }
        if (emoji.size() >= MAX_EMOJI) {
            throw new ApiError(400, 30008, "Maximum number of emojis reached");
        }
        return json(addEmoji(name, picture));
    }

    /** Excuses a repeated upload: after an injected fault the bot cannot know whether the first one landed. */
    void excuseUploads() {
        uploadWasDisturbed = true;
    }

    JsonNode deleteEmoji(long id) {
        if (emoji.remove(id) == null) {
            throw new ApiError(404, 10014, "Unknown Emoji");
        }
        return null;
    }

    private static JsonNode json(Attachment emoji) {
        return Json.object("id", Long.toString(emoji.id()), "name", emoji.name(), "animated", false);
    }
}
