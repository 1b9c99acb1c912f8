package orderandchaos.standin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A REST request, with its multipart form, if any, taken apart into JSON and files. */
record Request(Route route, String path, String query, JsonNode body, List<Attachment> uploads, long arrivedNanos) {
    private static final Pattern BOUNDARY = Pattern.compile("multipart/form-data;.*boundary=\"?([^\";]+)\"?");
    private static final Pattern FILE = Pattern.compile("name=\"files\\[(\\d+)]\"; filename=\"([^\"]*)\"");

    static Request read(Route route, Http.Exchange exchange, World world) {
        long arrived = System.nanoTime();
        String path = exchange.uri.getPath();
        String query = Objects.requireNonNullElse(exchange.uri.getQuery(), "");
        byte[] bytes = exchange.body;
        Matcher form = BOUNDARY.matcher(String.valueOf(exchange.headers.get("Content-Type")));
        if (!form.matches()) {
            return new Request(route, path, query, Json.parse(new String(bytes, UTF_8)), List.of(), arrived);
        }
        // Latin-1 maps bytes to characters one to one, so files come through unharmed.
        List<Part> parts = Stream.of(
                        ("\r\n" + new String(bytes, ISO_8859_1)).split(Pattern.quote("\r\n--" + form.group(1))))
                .filter(part -> part.contains("\r\n\r\n"))
                .map(Part::of)
                .toList();
        JsonNode body = parts.stream()
                .filter(part -> part.headers.contains("name=\"payload_json\""))
                .map(part -> Json.parse(new String(part.bytes(), UTF_8)))
                .findFirst()
                .orElseGet(Json::object);
        JsonNode declared = (route == Route.CALLBACK ? body.path("data") : body).path("attachments");
        List<Attachment> uploads = new ArrayList<>();
        for (Part part : parts) {
            Matcher file = FILE.matcher(part.headers);
            if (file.find()) {
                uploads.add(
                        new Attachment(world.nextId(), file.group(2), part.bytes(), altText(declared, file.group(1))));
            }
        }
        return new Request(route, path, query, body, uploads, arrived);
    }

    /** The part of the path that stands for a name in the route's template. */
    String argument(String name) {
        Matcher match = route.match(path);
        if (!match.matches()) {
            throw new IllegalStateException(path + " is not " + route);
        }
        return match.group(name);
    }

    long id(String name) {
        return Long.parseUnsignedLong(argument(name));
    }

    long parameter(String name) {
        Matcher value = Pattern.compile("\\b" + name + "=(\\d+)").matcher(query);
        ApiError.require(value.find(), Breach.Kind.UNSUPPORTED, "the query lacks " + name);
        return Long.parseLong(value.group(1));
    }

    String token() {
        return argument("token");
    }

    private static String altText(JsonNode declared, String index) {
        return Json.list(declared).stream()
                .filter(attachment -> Json.text(attachment, "id").equals(index))
                .map(attachment -> Json.text(attachment, "description"))
                .findFirst()
                .orElse("");
    }

    private record Part(String headers, String content) {
        static Part of(String text) {
            int gap = text.indexOf("\r\n\r\n");
            return new Part(text.substring(0, gap), text.substring(gap + 4));
        }

        byte[] bytes() {
            return content.getBytes(ISO_8859_1);
        }
    }
}
