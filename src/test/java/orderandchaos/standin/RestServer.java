package orderandchaos.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The REST API: authorises, limits and disturbs each request, then hands it to its route. */
final class RestServer {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM uuuu HH:mm:ss 'GMT'", Locale.US)
            .withZone(ZoneOffset.UTC);

    final Map<Route, Long> requests = new EnumMap<>(Route.class);
    final Map<Integer, Long> responses = new HashMap<>();
    boolean limitsRate = true;

    private final World world;
    private final TokenRoutes tokens;
    private final ChannelRoutes channels;
    private final Http http;
    final RateLimit globalLimit = new RateLimit();
    private final ChannelLimit channelLimit = new ChannelLimit();
    private final boolean realTime;
    private int serving;

    private record Response(int status, JsonNode body, Map<String, String> headers) {
        Response(int status, JsonNode body) {
            this(status, body, Map.of());
        }

        static Response error(int status, int code, String message) {
            return new Response(status, Json.object("code", code, "message", message));
        }

        static Response rateLimited(boolean global) {
            return rateLimited(global, 1);
        }

        static Response rateLimited(boolean global, int seconds) {
            return new Response(429, Json.object("message", "Rate limited", "retry_after", seconds, "global", global));
        }
    }

    RestServer(World world, boolean realTime) {
        this.world = world;
        this.realTime = realTime;
        tokens = new TokenRoutes(world);
        channels = new ChannelRoutes(world);

        http = new Http(this::serve);
    }

    String url() {
        return "http://127.0.0.1:" + http.port() + Route.BASE;
    }

    /** Lets the answers under way go out first, or the bot would retry against a closed port. */
    void stop() {
        world.waitUntil(() -> serving == 0, Duration.ofSeconds(1));
        http.stop();
    }

    private void serve(Http.Exchange exchange) throws IOException {
        synchronized (world) {
            serving++;
        }
        try {
            Response response = respond(exchange);
            world.change(() -> responses.merge(response.status, 1L, Long::sum));
            write(response, exchange);
        } finally {
            world.change(() -> serving--);
        }
    }

    private Response respond(Http.Exchange exchange) {
        String line = exchange.method + " " + exchange.uri.getPath();
        try {
            Route route = Route.of(exchange.method, exchange.uri.getPath())
                    .orElseThrow(() -> new ApiError(404, 0, "no such route", Breach.Kind.UNSUPPORTED));
            Request request = Request.read(route, exchange, world);
            return admit(request, exchange.headers.get("Authorization"));
        } catch (ApiError e) {
            return refuse(line, e);
        } catch (RuntimeException e) {
            return refuse(line, new ApiError(500, 0, e + " at " + List.of(e.getStackTrace()), Breach.Kind.CRASH));
        }
    }

    private Response admit(Request request, String authorization) {
        Route route = request.route();
        synchronized (world) {
            requests.merge(route, 1L, Long::sum);
            if (!route.isByToken() && !("Bot " + Discord.TOKEN).equals(authorization)) {
                return Response.error(401, 0, "401: Unauthorized");
            }
            // The bot probes at most once a tick, and a test's ticks come far more often than once a second.
            boolean counted = !route.isByToken() && (realTime || route != Route.CURRENT_USER);
            if (counted && limitsRate && !globalLimit.admits(System.nanoTime())) {
                return Response.rateLimited(true);
            }
            if (route == Route.REGISTER_COMMANDS && world.application.overwriteWait > 0) {
                return Response.rateLimited(false, world.application.overwriteWait);
            }
            if (route == Route.CALLBACK && !realTime) {
                channelLimit.reset();
            }
            return route == Route.CHANNEL_SEND ? post(request) : handle(request);
        }
    }

    private Response post(Request request) {
        if (!realTime) {
            return postWithoutWaiting(request);
        }
        if (!limitsRate) {
            return handle(request);
        }
        Instant now = world.clock.instant();
        ChannelLimit.Window window = channelLimit.count(request.id("channel"), now);
        Response response = window.isExceeded()
                ? Response.rateLimited(false, (int) Math.ceil(window.secondsLeft(now)))
                : handle(request);
        return new Response(response.status, response.body, window.headers(now));
    }

    /** Only pings count, since they can share a message and a board cannot. */
    private Response postWithoutWaiting(Request request) {
        Response response = handle(request);
        boolean pinged = response.status == 200
                && !request.body().at("/allowed_mentions/users").isEmpty();
        if (pinged
                && channelLimit
                        .count(request.id("channel"), world.clock.instant())
                        .isFarExceeded()) {
            world.breach(Breach.Kind.CHANNEL_LIMIT, "one ping too many: " + request.body());
        }
        return response;
    }

    private Response handle(Request request) {
        return world.faults
                .draw(request.route())
                .map(fault -> disturb(request, fault))
                .orElseGet(() -> perform(request));
    }

    private Response disturb(Request request, Fault fault) {
        if (request.route().isByToken()) {
            world.interactions.find(request.token()).ifPresent(interaction -> interaction.excused = true);
        } else if (request.route() == Route.UPLOAD_EMOJI) {
            world.application.excuseUploads();
        }
        Response done = fault.takesEffectFirst ? perform(request) : null;
        return switch (fault) {
            case RATE_LIMITED -> Response.rateLimited(false);
            case FORBIDDEN -> Response.error(403, 50013, "Missing Permissions");
            case ERROR_500, ERROR_500_AFTER -> Response.error(500, 0, "500: Internal Server Error");
            case ERROR_502, ERROR_502_AFTER -> Response.error(502, 0, "502: Bad Gateway");
            case ERROR_503 -> Response.error(503, 0, "503: Service Unavailable");
            case SLOW, SLOW_AFTER -> {
                world.faults.holdUntilReleased();
                yield done == null ? perform(request) : done;
            }
            case DROP_GATEWAY -> {
                world.gateway.drop();
                yield done;
            }
        };
    }

    private Response perform(Request request) {
        try {
            JsonNode body = route(request);
            return new Response(body == null ? 204 : 200, body);
        } catch (ApiError e) {
            return refuse(request.route().name(), e);
        } finally {
            world.notifyAll();
        }
    }

    private JsonNode route(Request request) {
        Application application = world.application;
        if (request.route().namesApplication() && request.id("app") != application.id()) {
            throw new ApiError(403, 20012, "that is another application", Breach.Kind.UNSUPPORTED);
        }
        return switch (request.route()) {
            case CURRENT_USER -> Payloads.user(world.bot);
            case GATEWAY -> world.gateway.describe();
            case APPLICATION -> application.describe();
            case LIST_COMMANDS -> application.listCommands();
            case REGISTER_COMMANDS -> application.replaceCommands(request.body());
            case UPSERT_COMMAND -> application.upsertCommand(request.body());
            case DELETE_COMMAND -> application.deleteCommand(request.id("command"));
            case LIST_EMOJI -> application.listEmoji();
            case UPLOAD_EMOJI -> application.uploadEmoji(request);
            case DELETE_EMOJI -> application.deleteEmoji(request.id("emoji"));
            case USER -> Payloads.user(user(request.id("user")));
            case MEMBER -> Payloads.member(server(request.id("server")), user(request.id("user")));
            case GIVE_ROLE, TAKE_ROLE ->
                server(request.id("server"))
                        .moveRole(request.id("role"), user(request.id("user")), request.route() == Route.GIVE_ROLE);
            case OPEN_DM ->
                Payloads.channel(
                        user(request.body().path("recipient_id").asLong()).botDm());
            case CALLBACK -> tokens.callback(request);
            case FOLLOW_UP -> tokens.followUp(request);
            case TOKEN_GET -> tokens.get(request);
            case TOKEN_EDIT -> tokens.edit(request);
            case TOKEN_DELETE -> tokens.delete(request);
            case CHANNEL -> channels.describe(request);
            case CHANNEL_MODIFY -> channels.modify(request);
            case CHANNEL_SEND -> channels.send(request);
            case CHANNEL_HISTORY -> channels.history(request);
            case CHANNEL_GET -> channels.get(request);
            case CHANNEL_EDIT -> channels.edit(request);
            case CHANNEL_DELETE -> channels.delete(request);
        };
    }

    private User user(long id) {
        return Optional.ofNullable(world.users.get(id)).orElseThrow(() -> new ApiError(404, 10013, "Unknown User"));
    }

    private Server server(long id) {
        return Optional.ofNullable(world.servers.get(id))
                .filter(server -> server.hasBot)
                .orElseThrow(() -> new ApiError(404, 10004, "Unknown Guild"));
    }

    private Response refuse(String request, ApiError error) {
        error.breach().ifPresent(kind -> world.breach(kind, request + ": " + error.getMessage()));
        return Response.error(error.status, error.code, error.getMessage());
    }

    private void write(Response response, Http.Exchange exchange) throws IOException {
        Map<String, String> headers = new HashMap<>(response.headers);
        headers.put("Date", DATE.format(world.clock.instant()));
        if (response.body == null) {
            exchange.answer(response.status, headers, new byte[0]);
            return;
        }
        headers.put("Content-Type", "application/json");
        if (response.status == 429) {
            // Without Via, JDA takes a 429 for a Cloudflare ban and halts every request.
            headers.put("Via", "1.1 stand-in");
            headers.put("Retry-After", Json.text(response.body, "retry_after"));
            if (response.body.path("global").asBoolean()) {
                headers.put("X-RateLimit-Global", "true");
            }
        }
        exchange.answer(response.status, headers, response.body.toString().getBytes(UTF_8));
    }
}
