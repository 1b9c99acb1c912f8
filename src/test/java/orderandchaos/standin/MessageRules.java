package orderandchaos.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Discord's limits on one message's text and components. */
final class MessageRules {
    private static final Set<Integer> IN_CONTAINER = Set.of(
            Components.ROW,
            Components.SECTION,
            Components.TEXT,
            Components.GALLERY,
            Components.FILE,
            Components.SEPARATOR);
    private static final int LINK_STYLE = 5;

    private final Set<Long> applicationEmoji;
    private final Set<String> customIds = new HashSet<>();

    MessageRules(Set<Long> applicationEmoji) {
        this.applicationEmoji = applicationEmoji;
    }

    void check(Body body, JsonNode components) {
        List<JsonNode> all = Components.flatten(components);
        List<String> embedTexts = body.embedTexts();
        boolean hasClassicText = !body.content().isBlank() || !embedTexts.isEmpty();
        if (!hasClassicText && all.isEmpty() && body.files().isEmpty()) {
            throw new ApiError(400, 50006, "Cannot send an empty message", Breach.Kind.EMPTY_MESSAGE);
        }
        if (body.has(Body.V2)) {
            ApiError.require(!hasClassicText, Breach.Kind.V2_FLAG, "a V2 message takes no content or embeds");
            ApiError.require(all.size() <= 40, Breach.Kind.COMPONENT_COUNT, "%d components, over 40", all.size());
        } else {
            boolean onlyRows = Json.list(components).stream().allMatch(node -> Components.type(node) == Components.ROW);
            ApiError.require(onlyRows, Breach.Kind.V2_FLAG, "components other than rows need the V2 flag");
            ApiError.require(components.size() <= 5, Breach.Kind.COMPONENT_COUNT, "over 5 rows without V2");
            ApiError.requireLength("content", body.content(), 0, 2000);
            ApiError.requireLength("embed text", String.join("", embedTexts), 0, 6000);
        }
        for (JsonNode top : components) {
            int type = Components.type(top);
            requireLayout(type == Components.CONTAINER || IN_CONTAINER.contains(type), "it cannot stand alone", top);
        }
        all.forEach(this::component);
        String displayed = String.join("", Components.texts(components));
        ApiError.require(
                displayed.length() <= 4000, Breach.Kind.LENGTH, "%d characters, over 4000", displayed.length());
        checkSize(components);
        Matcher emoji = Emojis.CUSTOM.matcher(body.content() + displayed + embedTexts);
        while (emoji.find()) {
            requireKnown(emoji.group(1), Long.parseLong(emoji.group(2)));
        }
    }

    /** Discord's undocumented cap on the bytes of all texts. Labels and ids may count too, so here they do. */
    private static void checkSize(JsonNode components) {
        int bytes = 12 * Components.texts(components).size()
                + Stream.of("content", "label", "description", "placeholder", "value", "custom_id")
                        .flatMap(field -> components.findValuesAsText(field).stream())
                        .mapToInt(text -> text.getBytes(UTF_8).length)
                        .sum();
        if (bytes > 10_170) {
            throw new ApiError(500, 0, "a message has " + bytes + " bytes, over 10,170", Breach.Kind.LENGTH);
        }
    }

    private void component(JsonNode node) {
        List<JsonNode> children = Json.list(node.path("components"));
        switch (Components.type(node)) {
            case Components.ROW ->
                requireLayout(
                        holds(children, 5, Set.of(Components.BUTTON))
                                || (children.size() == 1 && Components.isSelect(children.get(0))),
                        "a row holds 1-5 buttons or one select",
                        node);
            case Components.CONTAINER -> requireLayout(holds(children, 39, IN_CONTAINER), "bad container", node);
            case Components.SECTION -> {
                int accessory = Components.type(node.path("accessory"));
                requireLayout(holds(children, 3, Set.of(Components.TEXT)), "a section holds 1-3 texts", node);
                requireLayout(
                        accessory == Components.BUTTON || accessory == Components.THUMBNAIL,
                        "a section needs a button or a thumbnail",
                        node);
            }
            case Components.GALLERY -> {
                int items = node.path("items").size();
                requireLayout(items >= 1 && items <= 10, "a gallery holds 1-10 items", node);
            }
            case Components.TEXT ->
                ApiError.requireLength(
                        "a text display", Json.text(node, "content").strip(), 1, 4000);
            case Components.BUTTON -> button(node);
            default -> {
                if (Components.isSelect(node)) {
                    select(node);
                }
            }
        }
    }

    private void button(JsonNode node) {
        Snapshot.Button button = Components.button(node);
        ApiError.requireLength("a button's label", button.label().strip(), node.hasNonNull("emoji") ? 0 : 1, 80);
        emoji(node);
        if (button.style() == LINK_STYLE) {
            requireLayout(button.id().isEmpty(), "a link button takes no custom id", node);
            ApiError.requireLength("a button's url", button.url(), 1, 512);
        } else {
            customId(button.id());
        }
    }

    private void select(JsonNode node) {
        Snapshot.Menu menu = Components.menu(node);
        customId(menu.id());
        ApiError.requireLength("a placeholder", menu.placeholder(), 0, 150);
        requireLayout(menu.minValues() <= menu.maxValues() && menu.maxValues() <= 25, "bad min or max values", node);
        requireLayout(menu.selected().size() <= menu.maxValues(), "too many options are preselected", node);
        if (menu.type() != Components.STRING_SELECT) {
            return;
        }
        int count = menu.options().size();
        requireLayout(count >= Math.max(1, menu.maxValues()) && count <= 25, "a menu holds 1-25 options", node);
        Set<String> values = new HashSet<>();
        for (Snapshot.Option option : menu.options()) {
            ApiError.requireLength("an option's label", option.label(), 1, 100);
            ApiError.requireLength("an option's value", option.value(), 1, 100);
            ApiError.requireLength("an option's description", option.description(), 0, 100);
            ApiError.require(values.add(option.value()), Breach.Kind.REPEATED_ID, "two options are %s", option.value());
        }
        node.path("options").forEach(this::emoji);
    }

    private void customId(String id) {
        ApiError.requireLength("a custom id", id, 1, 100);
        ApiError.require(customIds.add(id), Breach.Kind.REPEATED_ID, "the custom id %s is used twice", id);
    }

    private void emoji(JsonNode owner) {
        JsonNode emoji = owner.path("emoji");
        String name = Json.text(emoji, "name");
        if (emoji.hasNonNull("id")) {
            requireKnown(name, emoji.get("id").asLong());
        } else if (emoji.isObject()) {
            ApiError.require(Emojis.isUnicodeEmoji(name), Breach.Kind.EMOJI, "'%s' is not an emoji", name);
        }
    }

    private void requireKnown(String name, long id) {
        ApiError.require(
                applicationEmoji.contains(id), Breach.Kind.EMOJI, "the application has no emoji %s:%d", name, id);
    }

    private static boolean holds(List<JsonNode> children, int most, Set<Integer> types) {
        return !children.isEmpty()
                && children.size() <= most
                && children.stream().allMatch(child -> types.contains(Components.type(child)));
    }

    private static void requireLayout(boolean condition, String rule, JsonNode node) {
        ApiError.require(condition, Breach.Kind.LAYOUT, "%s: %s", rule, node);
    }
}
