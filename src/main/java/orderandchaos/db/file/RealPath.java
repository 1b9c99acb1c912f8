package orderandchaos.db.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import orderandchaos.db.DatabaseFileException;

/** The one name that every link to a file leads to. */
final class RealPath {
    private RealPath() {}

    /** Creates the file's folder if need be, because links can only be followed in one that exists. */
    static Path of(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new DatabaseFileException(file + " is a folder. Name a file in it.");
        }
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder))
                .toRealPath()
                .resolve(file.getFileName());
    }
}
