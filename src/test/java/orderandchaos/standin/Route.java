package orderandchaos.standin;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kind of REST request, for counting requests and for aiming faults. */
public enum Route {
    CURRENT_USER("GET", "/users/@me"),
    GATEWAY("GET", "/gateway(/bot)?"),
    APPLICATION("GET", "(/oauth2)?/applications/@me"),
    LIST_COMMANDS("GET", "/applications/{app}/commands"),
    REGISTER_COMMANDS("PUT", "/applications/{app}/commands"),
    UPSERT_COMMAND("POST", "/applications/{app}/commands"),
    DELETE_COMMAND("DELETE", "/applications/{app}/commands/{command}"),
    LIST_EMOJI("GET", "/applications/{app}/emojis"),
    UPLOAD_EMOJI("POST", "/applications/{app}/emojis"),
    DELETE_EMOJI("DELETE", "/applications/{app}/emojis/{emoji}"),
    USER("GET", "/users/{user}"),
    MEMBER("GET", "/guilds/{server}/members/{user}"),
    GIVE_ROLE("PUT", "/guilds/{server}/members/{user}/roles/{role}"),
    TAKE_ROLE("DELETE", "/guilds/{server}/members/{user}/roles/{role}"),
    OPEN_DM("POST", "/users/@me/channels"),
    /** The first answer to an interaction. */
    CALLBACK("POST", "/interactions/{interaction}/{token}/callback"),
    FOLLOW_UP("POST", "/webhooks/{app}/{token}"),
    TOKEN_GET("GET", "/webhooks/{app}/{token}/messages/{message}"),
    TOKEN_EDIT("PATCH", "/webhooks/{app}/{token}/messages/{message}"),
    TOKEN_DELETE("DELETE", "/webhooks/{app}/{token}/messages/{message}"),
    CHANNEL("GET", "/channels/{channel}"),
    CHANNEL_MODIFY("PATCH", "/channels/{channel}"),
    CHANNEL_SEND("POST", "/channels/{channel}/messages"),
    CHANNEL_HISTORY("GET", "/channels/{channel}/messages"),
    CHANNEL_GET("GET", "/channels/{channel}/messages/{message}"),
    CHANNEL_EDIT("PATCH", "/channels/{channel}/messages/{message}"),
    CHANNEL_DELETE("DELETE", "/channels/{channel}/messages/{message}");

    static final String BASE = "/api/v10";

    private final String method;
    private final String template;
    private final Pattern path;

    Route(String method, String template) {
        this.method = method;
        this.template = template;
        path = Pattern.compile(BASE + template.replaceAll("\\{(\\w+)}", "(?<$1>[^/]+)"));
    }

    static Optional<Route> of(String method, String path) {
        return Stream.of(values())
                .filter(route ->
                        route.method.equals(method) && route.match(path).matches())
                .findFirst();
    }

    Matcher match(String requestPath) {
        return path.matcher(requestPath);
    }

    /** Whether an interaction's token, rather than the bot's, is what authorises the request. */
    boolean isByToken() {
        return template.contains("{token}");
    }

    boolean namesApplication() {
        return template.contains("{app}");
    }

    boolean isByChannel() {
        return template.contains("{channel}");
    }
}
