package orderandchaos.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import orderandchaos.store.Inspection.Depth;

/** Copies of a database. A copy gets its name only when it is whole and on the disk. */
public final class Backups {
    /** A database is these files together: a log left beside another database would be replayed into it. */
    private static final List<String> SUFFIXES = List.of("-wal", "-shm", "");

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
            Optional<Path> replaced = moveAside(target);
            Files.move(copy, target, ATOMIC_MOVE);
            return replaced;
        } catch (IOException | SQLException e) {
            throw DatabaseFileException.of("restore " + backup + " to " + database, backup, e);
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

    private static Optional<Path> moveAside(Path database) throws IOException {
        int number = 1;
        while (!parts(database + ".replaced-" + number).isEmpty()) {
            number++;
        }
        Path aside = Path.of(database + ".replaced-" + number);
        for (String suffix : parts(database.toString())) {
            Files.move(Path.of(database + suffix), Path.of(aside + suffix));
        }
        return Optional.of(aside).filter(Files::exists);
    }

    private static List<String> parts(String database) {
        return SUFFIXES.stream()
                .filter(suffix -> Files.exists(Path.of(database + suffix)))
                .toList();
    }
}
