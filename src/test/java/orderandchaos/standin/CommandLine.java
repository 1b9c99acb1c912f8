package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a typed command into an interaction's data, refusing what Discord's client would not let a user send. */
final class CommandLine {
    private final World world;
    private final User user;
    private final Channel channel;
    private final String path;
    private final boolean stillTyping;

    CommandLine(User user, Channel channel, String path, boolean stillTyping) {
        world = channel.world;
        this.user = user;
        this.channel = channel;
        this.path = path;
        this.stillTyping = stillTyping;
    }

    ObjectNode data(Object... options) {
        List<String> words = List.of(path.split(" ", -1));
        world.application.awaitCommands();
        JsonNode definition = named(world.application.commands(CommandRules.SLASH), words.get(0), "command");
        checkOffered(definition);
        ObjectNode data = Json.object("id", definition.get("id"), "name", words.get(0), "type", 1);
        ObjectNode leaf = data;
        for (String word : words.subList(1, words.size())) {
            definition = named(definition.path("options"), word, "subcommand");
            check(CommandRules.isBranch(definition), word + " is an option, not a subcommand");
            leaf = leaf.putArray("options").addObject().put("name", word).set("type", definition.get("type"));
        }
        leaf.set("options", options(definition.path("options"), options));
        data.set("resolved", Payloads.resolved(channel, List.of(options)));
        return data;
    }

    /** A command from a member's Apps menu has a target in place of options. */
    ObjectNode dataFor(User target) {
        JsonNode definition = named(world.application.commands(CommandRules.ON_MEMBER), path, "member command");
        checkOffered(definition);
        return Json.object("id", definition.get("id"), "name", path, "type", CommandRules.ON_MEMBER)
                .put("target_id", Long.toString(target.id()))
                .set("resolved", Payloads.resolved(channel, List.of(target)));
    }

    private void checkOffered(JsonNode command) {
        JsonNode contexts = command.path("contexts");
        check(contexts.isEmpty() || CommandRules.lists(contexts, channel.context()), "it is not offered in " + channel);
        JsonNode installs = command.path("integration_types");
        boolean byUser = world.application.allowsUserInstall && CommandRules.lists(installs, 1);
        boolean installed = channel.hasBot() || (channel.server != null && channel.server.installedWithoutBot);
        boolean byServer = installed && (installs.isEmpty() || CommandRules.lists(installs, 0));
        check(byUser || byServer, "no install offers it in " + channel);
        if (channel.server != null && !channel.server.showsEveryCommand) {
            long needed = command.path("default_member_permissions").asLong();
            check((needed & ~Payloads.permissions(channel.server, user)) == 0, "it is hidden from " + user);
        }
    }

    private ArrayNode options(JsonNode definitions, Object... pairs) {
        check(pairs.length % 2 == 0, "options come as pairs of name and value");
        Map<String, ObjectNode> given = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            String name = (String) pairs[i];
            JsonNode option = named(definitions, name, "option");
            boolean focused = stillTyping && i == pairs.length - 2;
            check(!focused || option.path("autocomplete").asBoolean(), name + " has no autocomplete");
            Object value = focused ? pairs[i + 1].toString() : value(option, pairs[i + 1]);
            ObjectNode json = Json.object("name", name, "type", option.get("type"), "value", value);
            given.put(name, focused ? json.put("focused", true) : json);
        }
        for (JsonNode option : definitions) {
            String name = Json.text(option, "name");
            check(!CommandRules.isBranch(option), "it needs a subcommand, such as " + name);
            check(stillTyping || !option.path("required").asBoolean() || given.containsKey(name), "it needs " + name);
        }
        return Json.array(given.values());
    }

    private Object value(JsonNode option, Object value) {
        String name = Json.text(option, "name");
        boolean fits = switch (option.path("type").asInt()) {
            case 3 -> value instanceof String text && within(option, "length", text.length());
            case 4 ->
                (value instanceof Integer || value instanceof Long)
                        && within(option, "value", ((Number) value).doubleValue());
            case 5 -> value instanceof Boolean;
            case 6, 9 -> value instanceof User;
            case 7 -> value instanceof Channel;
            case 10 -> value instanceof Number number && within(option, "value", number.doubleValue());
            default -> false;
        };
        check(fits, value + " does not fit the option " + option);
        List<String> choices = option.path("choices").findValuesAsText("value");
        check(choices.isEmpty() || choices.contains(value.toString()), name + " takes only " + choices);
        if (value instanceof User person) {
            return Long.toString(person.id());
        }
        return value instanceof Channel place ? Long.toString(place.id()) : value;
    }

    private static boolean within(JsonNode option, String measure, double amount) {
        return amount >= option.path("min_" + measure).asDouble(Double.NEGATIVE_INFINITY)
                && amount <= option.path("max_" + measure).asDouble(Double.POSITIVE_INFINITY);
    }

    private JsonNode named(Iterable<JsonNode> definitions, String name, String what) {
        List<String> names = new ArrayList<>();
        for (JsonNode definition : definitions) {
            if (Json.text(definition, "name").equals(name)) {
                return definition;
            }
            names.add(Json.text(definition, "name"));
        }
        throw refusal("there is no " + what + " '" + name + "' among " + names);
    }

    private void check(boolean condition, String reason) {
        if (!condition) {
            throw refusal(reason);
        }
    }

    private AssertionError refusal(String reason) {
        return world.failure("Discord would not send /" + path + ": " + reason);
    }
}
