package orderandchaos.db.file;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Who may open the database and the files beside it. */
final class OwnedFiles {
    private OwnedFiles() {}

    /** Creates a file that only its owner may read. SQLite's side files get the same permissions. */
    static void create(Path file) throws IOException {
        // A link that leads nowhere yet is left for SQLite to follow.
        if (!Files.isSymbolicLink(file)
                && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
    }

    /** Gives a new file to the owner of the database, or else of its folder: after {@code sudo}, the bot must open it. */
    static void handOver(Path file, Path database) throws IOException {
        try {
            Files.setOwner(file, Files.getOwner(Files.exists(database) ? database : database.resolveSibling("")));
        } catch (FileSystemException refused) {
            // Only root may give a file away. Anyone else keeps it.
        }
    }
}
