package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Discord's limits on the definitions of commands. */
final class CommandRules {
    static final int SLASH = 1;
    static final int ON_MEMBER = 2;

    private static final Pattern NAME = Pattern.compile("[-_'\\p{Ll}\\p{Lo}\\p{N}]{1,32}");
    private static final int COMMAND = 0;
    private static final int SUBCOMMAND = 1;
    private static final int GROUP = 2;

    private CommandRules() {}

    static void check(JsonNode commands, boolean allowsUserInstall) {
        require(commands.size() <= 100, "there are over 100 commands");
        requireDistinctNames(commands);
        for (JsonNode command : commands) {
            String name = "/" + Json.text(command, "name");
            if (type(command) == ON_MEMBER) {
                checkOnMember(command);
            } else {
                require(size(command, COMMAND) <= 8000, name + " has over 8000 characters");
            }
            require(
                    allowsUserInstall || !lists(command.path("integration_types"), 1),
                    name + " is offered to user installs, which the application has switched off");
        }
    }

    static int type(JsonNode command) {
        return command.path("type").asInt(SLASH);
    }

    static boolean isBranch(JsonNode option) {
        int type = option.path("type").asInt();
        return type == SUBCOMMAND || type == GROUP;
    }

    /** Whether an array holds a number, which JDA may have sent as a string. */
    static boolean lists(JsonNode array, int number) {
        return Json.list(array).stream().anyMatch(item -> item.asInt() == number);
    }

    /** Its name is a label, so it may have capitals and spaces. */
    private static void checkOnMember(JsonNode command) {
        String name = Json.text(command, "name");
        require(Json.text(command, "description").isEmpty(), name + " is in a menu, so it takes no description");
        require(command.path("options").isEmpty(), name + " is in a menu, so it takes no options");
        Stream.concat(
                        Stream.of(command.path("name")),
                        command.path("name_localizations").valueStream())
                .map(JsonNode::asText)
                .forEach(label -> require(!label.isEmpty() && label.length() <= 32, label + " is not 1-32 long"));
    }

    /** Checks a command or option with all below it, and counts their characters. */
    private static int size(JsonNode node, int type) {
        String name = Json.text(node, "name");
        require(NAME.matcher(name).matches(), "'" + name + "' is not a valid name");
        int size = name.length() + length(node, "description");
        JsonNode choices = node.path("choices");
        require(choices.size() <= 25, name + " has over 25 choices");
        require(choices.isEmpty() || !node.path("autocomplete").asBoolean(), name + " has choices and autocomplete");
        for (JsonNode choice : choices) {
            size += length(choice, "name") + length(choice, "value");
        }
        JsonNode options = node.path("options");
        require(options.size() <= 25, name + " has over 25 options");
        requireDistinctNames(options);
        boolean optionalSeen = false;
        for (JsonNode option : options) {
            int inner = option.path("type").asInt();
            boolean nests = switch (type) {
                case COMMAND -> isBranch(option) == isBranch(options.get(0));
                case GROUP -> inner == SUBCOMMAND;
                case SUBCOMMAND -> !isBranch(option);
                default -> false;
            };
            require(nests, name + " cannot hold " + Json.text(option, "name"));
            boolean required = option.path("required").asBoolean();
            require(!(required && optionalSeen), name + " has a required option after an optional one");
            optionalSeen |= !required;
            size += size(option, inner);
        }
        return size;
    }

    private static int length(JsonNode node, String field) {
        int length = Json.text(node, field).length();
        require(length >= 1 && length <= 100, "the " + field + " of " + node.path("name") + " is not 1-100 long");
        return length;
    }

    private static void requireDistinctNames(JsonNode siblings) {
        Set<String> names = new HashSet<>();
        siblings.forEach(node -> require(names.add(Json.text(node, "name")), node.path("name") + " is defined twice"));
    }

    private static void require(boolean condition, String problem) {
        ApiError.require(condition, Breach.Kind.COMMAND_DEFINITION, "%s", problem);
    }
}
