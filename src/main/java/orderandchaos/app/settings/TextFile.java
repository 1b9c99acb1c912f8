package orderandchaos.app.settings;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A small file that an owner wrote: UTF-8, or whichever Unicode its byte-order mark says. */
final class TextFile {
    static final int MAX_KIB = 64;

    private TextFile() {}

    /** Messages call the file by {@code name} alone. */
    static String read(Path file, String name) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_KIB * 1024 + 1);
            if (bytes.length > MAX_KIB * 1024) {
                throw new SettingsException(name + " is larger than " + MAX_KIB + " KiB");
            }
            Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes));
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (NoSuchFileException e) {
            throw new SettingsException(name + " does not exist");
        } catch (CharacterCodingException e) {
            throw new SettingsException(name + " is not UTF-8 text: save it as UTF-8");
        } catch (IOException e) {
            throw new SettingsException(
                    name + (Files.isDirectory(file) ? " is a folder" : " cannot be read: check its permissions"));
        }
    }
}
