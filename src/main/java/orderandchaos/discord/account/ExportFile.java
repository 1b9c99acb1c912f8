package orderandchaos.discord.account;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.utils.FileUpload;

/** A player's data as a JSON file, compressed if Discord would not take it otherwise. */
final class ExportFile {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String NAME = "order-and-chaos.json";

    private ExportFile() {}

    static FileUpload of(Map<String, Object> sections) {
        try {
            byte[] json = JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(sections);
            if (json.length <= Message.MAX_FILE_SIZE) {
                return FileUpload.fromData(json, NAME);
            }
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream gzip = new GZIPOutputStream(packed)) {
                gzip.write(json);
            }
            return FileUpload.fromData(packed.toByteArray(), NAME + ".gz");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
