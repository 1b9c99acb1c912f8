package orderandchaos.db.file;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import orderandchaos.db.DatabaseFileException;

/** Keeps backups from filling the database's disk. One may go there only if the database can still double afterwards. */
final class DiskSpace {
    /** For the write-ahead log, and for a small database to grow. */
    private static final long RESERVE = 64L << 20;

    private DiskSpace() {}

    /** How many more bytes must be free for a backup in that existing folder; 0 if there is room. */
    static long lacking(Path database, Path folder) throws IOException {
        long size = Files.size(database)
                + Path.of(database.toRealPath() + "-wal").toFile().length();
        FileStore disk = Files.getFileStore(folder);
        long needed = sameDisk(database, folder) ? 2 * size + RESERVE : size;
        return Math.max(0, needed - disk.getUsableSpace());
    }

    static void require(Path database, Path folder) throws IOException {
        long lacking = lacking(database, folder);
        if (lacking > 0) {
            throw new DatabaseFileException("There is no room for a backup of " + database + " in " + folder + ". Free "
                    + ((lacking >> 20) + 1) + " MiB on that disk.");
        }
    }

    /** Goes by size, since two mounts of one disk, as in a container, count as different stores. */
    private static boolean sameDisk(Path database, Path folder) throws IOException {
        return Files.getFileStore(database).getTotalSpace()
                == Files.getFileStore(folder).getTotalSpace();
    }
}
