package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The bot's application: its settings in the developer portal, its commands and its emoji. */
public final class Application {
    private static final long FIRST_COMMAND_ID = 1_400_000_000_000_000_000L;
    private static final Pattern EMOJI_NAME = Pattern.compile("\\w{2,32}");
    private static final Pattern DATA_URI = Pattern.compile("data:image/\\w+;base64,(.+)");
    private static final int MAX_EMOJI_BYTES = 256 * 1024;
    private static final int MAX_EMOJI = 2000;

    final Map<Long, Attachment> emoji = new LinkedHashMap<>();
    List<JsonNode> commands = List.of();
    boolean allowsUserInstall = true;
    int overwriteWait;

    private final World world;
    private String interactionsEndpointUrl;
    private boolean uploadWasDisturbed;
    private volatile boolean hasOwnId;
    private JsonNode entryPoint;

    Application(World world) {
        this.world = world;
    }

    public long id() {
        return world.bot.id() - (hasOwnId ? 1 : 0);
    }

    /** Gives the application another id than its bot user's, as older ones have. */
    public Application withOwnId() {
        hasOwnId = true;
        return this;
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

    /** Switches Activities on, for which Discord makes a command that no bulk overwrite may leave out. */
    public Application addEntryPoint() {
        JsonNode launch = Json.object("name", "launch", "description", "", "type", 4, "handler", 2);
        world.change(() -> entryPoint = withId(launch));
        return this;
    }

    /** Adds or replaces a command, as an earlier release of the bot might have. */
    public Application addCommand(String name, String description) {
        world.change(() -> upsertCommand(Json.object("name", name, "description", description, "type", 1)));
        return this;
    }

    /** Answers every bulk overwrite of the commands with a 429 that asks for this wait; 0 ends that. */
    public Application limitOverwrites(int seconds) {
        world.change(() -> overwriteWait = seconds);
        return this;
    }

    public boolean hasEntryPoint() {
        return world.get(() -> entryPoint != null);
    }

    /** The names of the slash commands. */
    public List<String> commandNames() {
        return world.get(() -> commands(CommandRules.SLASH).stream()
                .map(command -> Json.text(command, "name"))
                .toList());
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

    List<JsonNode> commands(int type) {
        return commands.stream()
                .filter(command -> CommandRules.type(command) == type)
                .toList();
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

    JsonNode listCommands() {
        return Json.array(Stream.concat(commands.stream(), Stream.ofNullable(entryPoint))
                .map(command -> asListed(command.deepCopy()))
                .toList());
    }

    JsonNode replaceCommands(JsonNode definitions) {
        if (entryPoint != null) {
            throw new ApiError(400, 50240, "The Entry Point command is left out", Breach.Kind.COMMAND_DEFINITION);
        }
        CommandRules.check(definitions, allowsUserInstall);
        commands = Json.list(definitions).stream().map(this::withId).toList();
        return listCommands();
    }

    JsonNode upsertCommand(JsonNode definition) {
        CommandRules.check(Json.array(List.of(definition)), allowsUserInstall);
        JsonNode added = withId(definition);
        deleteCommand(added.get("id").asLong());
        commands = Stream.concat(commands.stream(), Stream.of(added)).toList();
        return asListed(added.deepCopy());
    }

    JsonNode deleteCommand(long id) {
        commands = commands.stream()
                .filter(command -> command.get("id").asLong() != id)
                .toList();
        if (entryPoint != null && entryPoint.get("id").asLong() == id) {
            entryPoint = null;
        }
        return null;
    }

    /** A command's id follows from its name and type, since the bots of all tests in a process share their mentions. */
    private JsonNode withId(JsonNode definition) {
        String key = Json.text(definition, "name") + CommandRules.type(definition);
        String id = Long.toString(FIRST_COMMAND_ID + Integer.toUnsignedLong(key.hashCode()));
        return ((ObjectNode) definition).put("id", id).put("version", id).put("application_id", Long.toString(id()));
    }

    /** Discord does not echo a definition: it leaves out what is false or empty, and gives numbers as numbers. */
    private static JsonNode asListed(JsonNode node) {
        node.properties().removeIf(field -> {
            JsonNode value = field.getValue();
            return value.isContainerNode() ? value.isEmpty() : value.isBoolean() && !value.asBoolean();
        });
        for (String field : List.of("contexts", "integration_types")) {
            if (node.has(field)) {
                List<Integer> numbers =
                        Json.list(node.get(field)).stream().map(JsonNode::asInt).toList();
                ((ObjectNode) node).set(field, Json.array(numbers));
            }
        }
        ((ObjectNode) node).put("description", Json.text(node, "description"));
        node.path("options").forEach(Application::asListed);
        return node;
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
