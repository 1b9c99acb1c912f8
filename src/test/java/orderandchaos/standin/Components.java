package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads a tree of message components. */
final class Components {
    static final int ROW = 1;
    static final int BUTTON = 2;
    static final int STRING_SELECT = 3;
    static final int USER_SELECT = 5;
    static final int ROLE_SELECT = 6;
    static final int CHANNEL_SELECT = 8;
    static final int SECTION = 9;
    static final int TEXT = 10;
    static final int THUMBNAIL = 11;
    static final int GALLERY = 12;
    static final int FILE = 13;
    static final int SEPARATOR = 14;
    static final int CONTAINER = 17;

    private Components() {}

    static int type(JsonNode component) {
        return component.path("type").asInt();
    }

    static boolean isSelect(JsonNode component) {
        int type = type(component);
        return type == STRING_SELECT || (type >= USER_SELECT && type <= CHANNEL_SELECT);
    }

    /** Every component in reading order, each before those that it holds. */
    static List<JsonNode> flatten(JsonNode components) {
        List<JsonNode> all = new ArrayList<>();
        components.forEach(component -> collect(component, all));
        return all;
    }

    /** Gives an id to each component that has none, as Discord does. */
    static void number(JsonNode components) {
        List<JsonNode> all = flatten(components);
        int last = all.stream().mapToInt(node -> node.path("id").asInt()).max().orElse(0);
        for (JsonNode component : all) {
            if (component.path("id").asInt() <= 0) {
                last++;
                ((ObjectNode) component).put("id", last);
            }
        }
    }

    static List<String> texts(JsonNode components) {
        return ofType(components, TEXT).map(node -> Json.text(node, "content")).toList();
    }

    static List<Snapshot.Button> buttons(JsonNode components) {
        return ofType(components, BUTTON).map(Components::button).toList();
    }

    static List<Snapshot.Menu> menus(JsonNode components) {
        return flatten(components).stream()
                .filter(Components::isSelect)
                .map(Components::menu)
                .toList();
    }

    static Snapshot.Button button(JsonNode node) {
        return new Snapshot.Button(
                Json.text(node, "label"),
                Json.text(node, "custom_id"),
                !node.path("disabled").asBoolean(),
                node.path("style").asInt(),
                Json.text(node.path("emoji"), "name"),
                Json.text(node, "url"));
    }

    static Snapshot.Menu menu(JsonNode node) {
        List<Snapshot.Option> options = new ArrayList<>();
        for (JsonNode option : node.path("options")) {
            options.add(new Snapshot.Option(
                    Json.text(option, "label"),
                    Json.text(option, "value"),
                    Json.text(option, "description"),
                    option.path("default").asBoolean()));
        }
        for (String id : node.path("default_values").findValuesAsText("id")) {
            options.add(new Snapshot.Option(id, id, "", true));
        }
        return new Snapshot.Menu(
                type(node),
                Json.text(node, "custom_id"),
                Json.text(node, "placeholder"),
                !node.path("disabled").asBoolean(),
                node.path("min_values").asInt(1),
                node.path("max_values").asInt(1),
                List.copyOf(options));
    }

    private static Stream<JsonNode> ofType(JsonNode components, int type) {
        return flatten(components).stream().filter(node -> type(node) == type);
    }

    private static void collect(JsonNode component, List<JsonNode> all) {
        all.add(component);
        component.path("components").forEach(child -> collect(child, all));
        if (component.hasNonNull("accessory")) {
            collect(component.get("accessory"), all);
        }
    }
}
