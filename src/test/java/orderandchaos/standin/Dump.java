package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a message out as a player would read it. A disabled button stands in round brackets. */
final class Dump {
    private static final Pattern CHANNEL = Pattern.compile("<#(\\d{1,19})>");

    private Dump() {}

    static String of(Snapshot seen) {
        Message message = seen.message();
        Body body = seen.body();
        List<String> lines = new ArrayList<>();
        lines.add("-- " + message.author + " in " + message.channel
                + (message.privateTo == null ? "" : ", only for " + message.privateTo)
                + (message.isDeleted() ? ", deleted" : ""));
        lines.add(body.has(Body.LOADING) ? "thinking..." : body.content());
        lines.addAll(body.embedTexts());
        body.tree().forEach(component -> lines.add(component(component)));
        if (!body.has(Body.V2)) {
            body.files().forEach(file -> lines.add("{" + file + ": " + file.altText() + "}"));
        }
        lines.removeIf(String::isEmpty);
        World world = message.channel.world;
        String text = Emojis.CUSTOM.matcher(String.join("\n", lines)).replaceAll(":$1:");
        return world.get(() -> named(named(text, Mentions.USER, "@", world.users), CHANNEL, "", world.channels));
    }

    private static String named(String text, Pattern mention, String prefix, Map<Long, ?> known) {
        return mention.matcher(text).replaceAll(match -> {
            Object subject = known.get(Long.parseUnsignedLong(match.group(1)));
            return Matcher.quoteReplacement(subject == null ? match.group() : prefix + subject);
        });
    }

    private static String component(JsonNode node) {
        return switch (Components.type(node)) {
            case Components.TEXT -> Json.text(node, "content");
            case Components.ROW -> join(node.path("components"), " ", Dump::component);
            case Components.CONTAINER -> join(node.path("components"), "\n", Dump::component);
            case Components.SECTION ->
                join(node.path("components"), "\n", Dump::component) + " " + component(node.path("accessory"));
            case Components.BUTTON -> button(Components.button(node));
            case Components.GALLERY -> join(node.path("items"), "\n", Dump::picture);
            case Components.THUMBNAIL -> picture(node);
            case Components.FILE -> "{" + Json.text(node, "name") + "}";
            case Components.SEPARATOR -> "---";
            default -> menu(Components.menu(node));
        };
    }

    private static String button(Snapshot.Button button) {
        String face = (button.emoji() + " " + button.label()).strip();
        return button.enabled() ? "[" + face + "]" : "(" + face + ")";
    }

    private static String menu(Snapshot.Menu menu) {
        String options = menu.options().stream()
                .map(option -> (option.selected() ? "*" : "") + option.label())
                .collect(Collectors.joining(" | "));
        return "<" + (menu.placeholder() + " v ").stripLeading() + options + ">";
    }

    private static String picture(JsonNode item) {
        return "{" + Json.text(item.path("media"), "url").replaceFirst(".*/", "") + ": "
                + Json.text(item, "description") + "}";
    }

    private static String join(JsonNode nodes, String separator, Function<JsonNode, String> writer) {
        return Json.list(nodes).stream().map(writer).collect(Collectors.joining(separator));
    }
}
