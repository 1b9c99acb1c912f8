package orderandchaos.standin;

import java.net.URLConnection;
import java.util.Objects;

/** A file that the bot uploaded, with a message or as an emoji. */
public final class Attachment {
    private final long id;
    private final String name;
    private final byte[] bytes;
    private final String altText;

    Attachment(long id, String name, byte[] bytes, String altText) {
        this.id = id;
        this.name = name;
        this.bytes = bytes;
        this.altText = altText;
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** The picture's description, or "". */
    public String altText() {
        return altText;
    }

    int size() {
        return bytes.length;
    }

    String contentType() {
        return Objects.requireNonNullElse(URLConnection.guessContentTypeFromName(name), "application/octet-stream");
    }

    boolean isPicture() {
        return contentType().startsWith("image/");
    }

    Attachment describedAs(String altText) {
        return new Attachment(id, name, bytes, altText);
    }

    @Override
    public String toString() {
        return name;
    }
}
