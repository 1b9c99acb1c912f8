package orderandchaos.play;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import orderandchaos.db.file.DatabaseFile;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDirFactory;

/** A temporary folder with an empty {@code bot.db}. Copying one is far quicker than running the migrations. */
public final class FolderWithDatabase implements TempDirFactory {
    private static final byte[] MIGRATED = migrate();

    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext context) throws IOException {
        Path folder = Files.createTempDirectory("junit");
        Files.write(folder.resolve("bot.db"), MIGRATED);
        return folder;
    }

    private static byte[] migrate() {
        try {
            Path folder = Files.createTempDirectory("junit");
            Path file = folder.resolve("bot.db");
            DatabaseFile.open(file).close();
            byte[] bytes = Files.readAllBytes(file);
            try (Stream<Path> all = Files.walk(folder)) {
                all.forEach(path -> path.toFile().deleteOnExit());
            }
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
