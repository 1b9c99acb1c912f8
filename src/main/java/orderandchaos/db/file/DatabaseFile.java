package orderandchaos.db.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import orderandchaos.db.Connections;
import orderandchaos.db.DatabaseFileException;
import orderandchaos.db.file.Inspection.Depth;
import org.flywaydb.core.api.FlywayException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A database that is sound, up to date and this bot's alone. Nothing is written to a file before it has passed
 * inspection. Every method refuses with a {@link DatabaseFileException}.
 */
public final class DatabaseFile implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseFile.class);
    /** Reading every page of a larger file would hold up each start; a backup and {@link #inspect} still do. */
    static final long LARGEST_READ_AT_START = 64L << 20;

    private final Path file;
    private final Ledger ledger;
    private final BotLock lock;

    private DatabaseFile(Path file, Ledger ledger, BotLock lock) {
        this.file = file;
        this.ledger = ledger;
        this.lock = lock;
    }

    /** Creates the file and its folders, or else checks it and, after a backup, migrates it. */
    public static DatabaseFile open(Path file) {
        return open(file, Migrations.RELEASED);
    }

    static DatabaseFile open(Path file, Migrations migrations) {
        Connections.requireSqlite();
        try {
            BotLock lock = BotLock.take(file);
            try {
                Ledger ledger = Ledger.of(file);
                bringUpToDate(file, ledger, migrations);
                ledger.learn();
                ledger.enforce();
                return new DatabaseFile(file, ledger, lock);
            } catch (IOException | SQLException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException | SQLException | FlywayException e) {
            throw DatabaseFileException.of("open " + file, file, e);
        }
    }

    /** Checks the whole file without changing it, which is safe beside a running bot. */
    public static SchemaVersion inspect(Path file) {
        return inspect(file, Migrations.RELEASED);
    }

    static SchemaVersion inspect(Path file, Migrations migrations) {
        try {
            Inspection.require(file, Depth.FULL);
            return migrations.versionOf(file);
        } catch (IOException | SQLException | FlywayException e) {
            throw DatabaseFileException.of("read " + file, file, e);
        }
    }

    /** Checks the record of ids and erasures that goes with an existing database. */
    public static void inspectLedger(Path file) {
        try {
            Ledger.of(file).inspect();
        } catch (IOException e) {
            throw DatabaseFileException.of("read " + file, file, e);
        }
    }

    /** A new connection, which the caller closes. Its commits are on the disk when they return. */
    public Connection connect() {
        try {
            Connection connection = Connections.serving(file).getConnection();
            ledger.follow(connection);
            return connection;
        } catch (SQLException e) {
            throw DatabaseFileException.of("open " + file, file, e);
        }
    }

    /** Whether the file is still there. */
    public boolean exists() {
        return Files.exists(file);
    }

    /** Lets another bot have the file. Close the connections first. */
    @Override
    public void close() {
        lock.close();
    }

    private static void bringUpToDate(Path file, Ledger ledger, Migrations migrations)
            throws IOException, SQLException {
        if (!Files.exists(file)) {
            if (Files.exists(ledger.file())) {
                LOG.warn("{} is gone, so the bot starts without any games. To have them back, restore a backup.", file);
            }
            LOG.info("Creating the database {}", file);
            OwnedFiles.create(file);
            Migrations.prepare(file);
            migrations.apply(file);
            return;
        }
        if (!Files.isWritable(file)) {
            throw new DatabaseFileException("Cannot open " + file + ": no permission to write to it");
        }
        Backups.setStrayLogAside(file);
        Inspection.require(file, Files.size(file) <= LARGEST_READ_AT_START ? Depth.PAGES : Depth.GLANCE);
        SchemaVersion version = migrations.versionOf(file);
        if (version.current() == 0) {
            LOG.warn("{} is empty, so the bot starts without any games. If it had some, restore a backup.", file);
        }
        if (version.isBehind() && version.current() > 0) {
            Path backup = Path.of(file + ".schema-" + version.current() + ".backup");
            LOG.info("Backing up to {} before migrating to schema {}", backup, version.latest());
            Backups.replace(file, backup);
        }
        if (Backups.isUnused(file)) {
            // Once it is prepared, nothing shows that it was a backup.
            ledger.learn();
        }
        Migrations.prepare(file);
        if (version.isBehind()) {
            migrations.apply(file);
        }
    }
}
