package orderandchaos.db.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Connections;
import orderandchaos.db.DatabaseFileException;
import orderandchaos.db.file.Inspection.Depth;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Copies of a database. A copy gets its name only when it is whole and on the disk. */
public final class Backups {
    /** A database is these files together: a log left beside another database would be replayed into it. */
    private static final List<String> SUFFIXES = List.of("-wal", "-shm", "");

    private static final Logger LOG = LoggerFactory.getLogger(Backups.class);

    /** The byte of SQLite's header that is 2 in WAL mode, and otherwise 1. */
    private static final int WRITE_VERSION = 18;

    private Backups() {}

    /** Writes the database as it stands at one moment to a new file, while a bot may go on writing to it. */
    public static void create(Path database, Path backup) {
        if (Files.exists(backup, NOFOLLOW_LINKS)) {
            throw new DatabaseFileException(backup + " already exists, and was left as it is. Name a new file.");
        }
        replace(database, backup);
    }

    static void replace(Path database, Path backup) {
        try {
            Inspection.require(database, Depth.PAGES);
            if (Files.size(database) == 0) {
                throw new DatabaseFileException(database + " is empty, so there is nothing to back up.");
            }
            Path target = RealPath.of(backup);
            DiskSpace.require(database, target.resolveSibling(""));
            Files.move(copyBeside(database, target), target, ATOMIC_MOVE);
        } catch (IOException | SQLException e) {
            throw DatabaseFileException.of("back up " + database + " to " + backup, database, e);
        }
    }

    /** Puts a sound backup in the place of a database that no bot is using; returns where that one was moved. */
    public static Optional<Path> restore(Path backup, Path database) {
        return restore(backup, database, Migrations.RELEASED);
    }

    static Optional<Path> restore(Path backup, Path database, Migrations migrations) {
        if (DatabaseFile.inspect(backup, migrations).current() == 0) {
            throw new DatabaseFileException(backup + " is empty, so nothing was restored.");
        }
        try (BotLock unused = BotLock.take(database)) {
            Path target = RealPath.of(database);
            Path copy = copyBeside(backup, target);
            OwnedFiles.handOver(copy, target);
            OwnedFiles.handOver(Path.of(target + ".lock"), target);
            recordBeforeReplacing(target);
            Optional<Path> replaced = moveAside(target, SUFFIXES);
            Files.move(copy, target, ATOMIC_MOVE);
            return replaced;
        } catch (IOException | SQLException e) {
            throw DatabaseFileException.of("restore " + backup + " to " + database, backup, e);
        }
    }

    /** Whether the file is a backup that no bot has run on: every release writes those without WAL mode. */
    static boolean isUnused(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] header = in.readNBytes(WRITE_VERSION + 1);
            return header.length > WRITE_VERSION && header[WRITE_VERSION] == 1;
        }
    }

    /** A backup that was copied over a crashed database has that one's log beside it, which would ruin it. */
    static void setStrayLogAside(Path database) throws IOException {
        Path real = database.toRealPath();
        if (isUnused(real) && Files.exists(Path.of(real + "-wal"))) {
            LOG.warn("The write-ahead log beside {} is an earlier database's, and is set aside", database);
            moveAside(real, List.of("-wal", "-shm"));
        }
    }

    /** A database that an earlier release last ran on is the only record of its erasures and ids. */
    private static void recordBeforeReplacing(Path database) throws IOException {
        Ledger ledger = Ledger.of(database);
        ledger.inspect();
        try {
            if (Files.exists(database) && Files.size(database) > 0) {
                ledger.learn();
            }
        } catch (SQLException damaged) {
            LOG.debug("The ledger learns nothing from {}", database, damaged);
        }
    }

    private static Path copyBeside(Path database, Path target) throws IOException, SQLException {
        Path copy = Files.createTempFile(target.resolveSibling(""), target.getFileName() + ".", ".partial");
        // Neither a failure nor a signal may leave players' data lying about.
        List<Path> scraps = List.of(copy, Path.of(copy + "-journal"));
        scraps.forEach(scrap -> scrap.toFile().deleteOnExit());
        try (Connection connection = Connections.reading(database).getConnection();
                PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?");
                FileChannel written = FileChannel.open(copy, WRITE)) {
            vacuum.setString(1, copy.toString());
            vacuum.execute();
            written.force(true);
            return copy;
        } catch (IOException | SQLException e) {
            for (Path scrap : scraps) {
                Files.deleteIfExists(scrap);
            }
            throw e;
        }
    }

    private static Optional<Path> moveAside(Path database, List<String> suffixes) throws IOException {
        int number = 1;
        while (!parts(database + ".replaced-" + number, SUFFIXES).isEmpty()) {
            number++;
        }
        Path aside = Path.of(database + ".replaced-" + number);
        for (String suffix : parts(database.toString(), suffixes)) {
            Path moved = Files.move(Path.of(database + suffix), Path.of(aside + suffix));
            // OldCopies counts its days from this.
            moved.toFile().setLastModified(System.currentTimeMillis());
        }
        return Optional.of(aside).filter(Files::exists);
    }

    private static List<String> parts(String database, List<String> suffixes) {
        return suffixes.stream()
                .filter(suffix -> Files.exists(Path.of(database + suffix)))
                .toList();
    }
}
