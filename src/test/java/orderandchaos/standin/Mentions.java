package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out whom a new message notifies. */
final class Mentions {
    static final Pattern USER = Pattern.compile("<@!?(\\d{1,19})>");
    private static final Pattern ROLE = Pattern.compile("<@&(\\d+)>");
    private static final Pattern EVERYONE = Pattern.compile("@(everyone|here)");

    private Mentions() {}

    static void check(JsonNode request) {
        JsonNode allowed = request.path("allowed_mentions");
        for (String kind : List.of("users", "roles")) {
            int listed = allowed.path(kind).size();
            ApiError.require(listed <= 100, Breach.Kind.ALLOWED_MENTIONS, "over 100 %s are allowed", kind);
            ApiError.require(
                    listed == 0 || !contains(allowed.path("parse"), kind),
                    Breach.Kind.ALLOWED_MENTIONS,
                    "%s are both parsed and listed",
                    kind);
        }
    }

    /** Without {@code allowed_mentions}, a token's messages ping users only, and a channel's ping all they name. */
    static Set<User> pinged(Channel channel, JsonNode request, Body body, boolean byToken) {
        check(request);
        JsonNode allowed = request.path("allowed_mentions");
        Predicate<String> parses =
                kind -> allowed.isObject() ? contains(allowed.path("parse"), kind) : (!byToken || kind.equals("users"));
        String text = body.content() + "\n" + String.join("\n", Components.texts(body.tree()));
        boolean everyone = parses.test("everyone") && EVERYONE.matcher(text).find();
        boolean role = ids(ROLE, text).anyMatch(id -> parses.test("roles") || contains(allowed.path("roles"), id));
        if (everyone || role) {
            channel.world.breach(Breach.Kind.MASS_PING, "a role or everyone was pinged by: " + text);
        }
        Stream<User> named = ids(USER, text)
                .filter(id -> parses.test("users") || contains(allowed.path("users"), id))
                .map(id -> channel.world.users.get(Long.parseUnsignedLong(id)));
        return (everyone ? channel.world.users.values().stream() : named)
                .filter(user -> user != null && !user.isBot && channel.admits(user) && !body.has(Body.SILENT))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Stream<String> ids(Pattern mention, String text) {
        return mention.matcher(text).results().map(match -> match.group(1));
    }

    private static boolean contains(JsonNode array, String value) {
        return Json.list(array).stream().anyMatch(item -> item.asText().equals(value));
    }
}
