package orderandchaos.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/**
 * The file that a connection has open. Once it is deleted or replaced, SQLite goes on taking commits, and they are lost
 * at the exit.
 *
 * @param key what the file system knows the file by, under any name
 */
record OpenFile(Path path, Optional<Object> key) {
    static OpenFile of(Session session) {
        Path path = Path.of(
                session.list("PRAGMA database_list", row -> row.text("file")).get(0));
        return new OpenFile(path, keyOf(path));
    }

    void requireInPlace() {
        if (!keyOf(path).equals(key)) {
            throw new StorageUnavailableException(new IOException(path + " was deleted, moved or replaced"));
        }
    }

    private static Optional<Object> keyOf(Path path) {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
