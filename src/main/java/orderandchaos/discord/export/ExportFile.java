package orderandchaos.discord.export;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.dv8tion.jda.api.utils.FileUpload;
import orderandchaos.play.privacy.ExportSink;
import org.jspecify.annotations.Nullable;

/**
 * Writes a player's data as it comes. It becomes one JSON file if Discord takes that, and otherwise a compressed one. If
 * even that is too large it becomes several, each of them whole JSON that carries on the lists of the one before.
 */
public final class ExportFile implements ExportSink {
    private static final ObjectMapper JSON = new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
    private static final String NAME = "order-and-chaos";

    /** Room for what the compressor still holds when a part is found to be full. */
    private static final int MARGIN = 256 << 10;

    /** Takes each file as soon as it is whole, so that only one is in memory. */
    interface Recipient {
        /** {@code part} counts from 1, and is 0 for the only file. */
        void take(FileUpload file, int part, boolean last);
    }

    private interface Writing {
        void run() throws IOException;
    }

    private final int limit;
    private final Recipient recipient;
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private JsonGenerator json;
    private int part = 1;
    private @Nullable String openList;

    public ExportFile(int limit, Recipient recipient) {
        this.limit = limit;
        this.recipient = recipient;
        this.json = begin(packed);
    }

    @Override
    public void section(String name, Object value) {
        if (value instanceof List<?> items) {
            list(name);
            items.forEach(this::item);
        } else {
            write(() -> {
                closeList();
                json.writeObjectField(name, value);
            });
        }
    }

    @Override
    public void list(String name) {
        write(() -> {
            closeList();
            json.writeArrayFieldStart(name);
            openList = name;
        });
    }

    @Override
    public void item(Object value) {
        write(() -> {
            if (packed.size() > limit - MARGIN) {
                json.close();
                recipient.take(numbered(), part++, false);
                packed.reset();
                json = begin(packed);
                json.writeArrayFieldStart(requireNonNull(openList));
            }
            json.writeObject(value);
        });
    }

    @Override
    public void end() {
        write(() -> {
            json.close();
            recipient.take(part == 1 ? whole() : numbered(), part == 1 ? 0 : part, true);
        });
    }

    private FileUpload whole() throws IOException {
        byte[] compressed = packed.toByteArray();
        try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(compressed))) {
            byte[] plain = unpacked.readNBytes(limit + 1);
            return plain.length <= limit
                    ? FileUpload.fromData(plain, NAME + ".json")
                    : FileUpload.fromData(compressed, NAME + ".json.gz");
        }
    }

    private FileUpload numbered() {
        return FileUpload.fromData(packed.toByteArray(), NAME + "-" + part + ".json.gz");
    }

    private void closeList() throws IOException {
        if (openList != null) {
            json.writeEndArray();
            openList = null;
        }
    }

    /** Closing the generator also closes the list and the object that are open. */
    private static JsonGenerator begin(OutputStream packed) {
        try {
            JsonGenerator json =
                    JSON.createGenerator(new GZIPOutputStream(packed)).useDefaultPrettyPrinter();
            json.writeStartObject();
            return json;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Writing step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
