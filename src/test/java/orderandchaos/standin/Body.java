package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a message holds. Components stay as JSON text, which is small and goes back into each click as it is. */
record Body(String content, String embeds, String components, List<Attachment> files, int flags) {
    static final int EPHEMERAL = 1 << 6;
    static final int LOADING = 1 << 7;
    static final int SILENT = 1 << 12;
    static final int V2 = 1 << 15;

    static final Body EMPTY = chat("");
    static final Body THINKING = new Body("", "[]", "[]", List.of(), LOADING);

    static Body chat(String text) {
        return new Body(text, "[]", "[]", List.of(), 0);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    JsonNode tree() {
        return Json.parse(components);
    }

    String text() {
        return Stream.of(List.of(content), embedTexts(), Components.texts(tree()))
                .flatMap(List::stream)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    List<String> embedTexts() {
        if (embeds.equals("[]")) {
            return List.of();
        }
        JsonNode tree = Json.parse(embeds);
        return Stream.of("title", "description", "name", "value", "text")
                .flatMap(field -> tree.findValuesAsText(field).stream())
                .toList();
    }

    /** This body with a request's fields laid over it, once the result has passed the rules. V2 cannot be undone. */
    Body with(JsonNode changes, List<Attachment> uploads, World world) {
        if (world.refusesPictures && !uploads.isEmpty()) {
            throw new ApiError(400, 20009, "Explicit content cannot be sent");
        }
        int newFlags = (flags & (V2 | SILENT)) | (changes.path("flags").asInt() & (V2 | SILENT));
        JsonNode tree = changes.has("components") ? Json.array(changes.get("components")) : tree();
        List<Attachment> newFiles =
                new Attachments(world.filesUrl).settle(files, uploads, changes, tree, (newFlags & V2) != 0);
        Components.number(tree);
        Body body = new Body(
                changes.has("content") ? Json.text(changes, "content") : content,
                changes.has("embeds") ? Json.array(changes.get("embeds")).toString() : embeds,
                tree.toString(),
                newFiles,
                newFlags);
        new MessageRules(world.application.emoji.keySet()).check(body, tree);
        return body;
    }
}
