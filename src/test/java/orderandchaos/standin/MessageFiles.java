package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes messages out as Discord holds them, to be looked at: NAME.json, its pictures beside it, and each emoji as ID.png. */
public final class MessageFiles {
    private MessageFiles() {}

    public static void write(View message, Path folder, String name) {
        Body body = message.snapshot().body();
        JsonNode components = body.tree();
        try {
            Files.createDirectories(folder);
            for (JsonNode media : components.findValues("media")) {
                ((ObjectNode) media)
                        .put("url", name + "-" + Json.text(media, "url").replaceFirst(".*/", ""));
            }
            // A reader in JavaScript would round an id that is a number.
            for (JsonNode emoji : components.findValues("emoji")) {
                if (emoji.hasNonNull("id")) {
                    ((ObjectNode) emoji).put("id", emoji.get("id").asText());
                }
            }
            for (Attachment file : body.files()) {
                Files.write(folder.resolve(name + "-" + file.name()), file.bytes());
            }
            for (Attachment emoji : message.channel().world.application.emoji()) {
                Path picture = folder.resolve(emoji.id() + ".png");
                if (body.components().contains(Long.toString(emoji.id())) && !Files.exists(picture)) {
                    Files.write(picture, emoji.bytes());
                }
            }
            Files.writeString(
                    folder.resolve(name + ".json"),
                    Json.object("content", body.content(), "components", components)
                            .toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
