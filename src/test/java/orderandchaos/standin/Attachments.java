package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out which files a message has after a request, and holds them to the rules. */
final class Attachments {
    private static final String SCHEME = "attachment://";
    private static final int MAX_BYTES = 10 * 1024 * 1024;

    private final String filesUrl;

    Attachments(String filesUrl) {
        this.filesUrl = filesUrl;
    }

    /** A V2 message keeps only the files that its components show. Those components gain what Discord adds. */
    List<Attachment> settle(
            List<Attachment> before, List<Attachment> uploads, JsonNode changes, JsonNode components, boolean v2) {
        Map<String, Attachment> available = new LinkedHashMap<>();
        List<String> kept = changes.path("attachments").findValuesAsText("id");
        for (Attachment file : before) {
            if (!changes.has("attachments") || kept.contains(Long.toString(file.id()))) {
                available.put(file.name(), file);
            }
        }
        for (Attachment file : uploads) {
            require(file.size() <= MAX_BYTES, "%s is over 10 MiB", file);
            available.put(file.name(), file);
        }
        Map<String, Attachment> files = v2 ? shown(components, available) : available;
        require(files.size() <= 10, "the message has %s files, over 10", files.size());
        for (Attachment file : uploads) {
            require(files.containsKey(file.name()), "no component shows %s", file);
            requireAltText(v2 || !file.isPicture() || !file.altText().isBlank(), file.name());
        }
        return List.copyOf(files.values());
    }

    private Map<String, Attachment> shown(JsonNode components, Map<String, Attachment> available) {
        Map<String, Attachment> shown = new LinkedHashMap<>();
        for (JsonNode component : Components.flatten(components)) {
            switch (Components.type(component)) {
                case Components.GALLERY -> component.path("items").forEach(item -> picture(item, available, shown));
                case Components.THUMBNAIL -> picture(component, available, shown);
                case Components.FILE -> {
                    Attachment file = resolve(component.path("file"), available);
                    ((ObjectNode) component).put("name", file.name()).put("size", file.size());
                    shown.put(file.name(), file);
                }
                default -> {}
            }
        }
        return shown;
    }

    private void picture(JsonNode item, Map<String, Attachment> available, Map<String, Attachment> shown) {
        String url = reference(item.path("media"));
        String altText = Json.text(item, "description");
        requireAltText(!altText.isBlank(), url);
        ApiError.requireLength("alt text", altText, 1, 1024);
        if (url.startsWith(SCHEME)) {
            Attachment file = resolve(item.path("media"), available);
            shown.put(file.name(), file.describedAs(altText));
        }
    }

    private Attachment resolve(JsonNode media, Map<String, Attachment> available) {
        String url = reference(media);
        Attachment file = url.startsWith(SCHEME) ? available.get(url.substring(SCHEME.length())) : null;
        require(file != null, "a component points at %s, which is not attached", url);
        ((ObjectNode) media)
                .put("url", filesUrl + file.name())
                .put("proxy_url", filesUrl + file.name())
                .put("attachment_id", Long.toString(file.id()))
                .put("content_type", file.contentType())
                .put("width", 0)
                .put("height", 0);
        return file;
    }

    /** The url as the bot first wrote it, also in components that an edit left as they were. */
    private String reference(JsonNode media) {
        return Json.text(media, "url").replace(filesUrl, SCHEME);
    }

    private static void requireAltText(boolean condition, String picture) {
        ApiError.require(condition, Breach.Kind.ALT_TEXT, "the picture %s has no alt text", picture);
    }

    private static void require(boolean condition, String format, Object subject) {
        ApiError.require(condition, Breach.Kind.ATTACHMENT, format, subject);
    }
}
