package orderandchaos.db.file;

import static orderandchaos.db.Connections.column;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import orderandchaos.db.Connections;
import orderandchaos.db.DatabaseFileException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;

/** The numbered scripts, in one folder of the class path, that build the schema. */
record Migrations(String folder) {
    static final Migrations RELEASED = new Migrations("db/migration");

    /** Reads only. Refuses a database that has had a script which this release does not have. */
    SchemaVersion versionOf(Path file) {
        int current = 0;
        int latest = 0;
        for (MigrationInfo script : flyway(Connections.reading(file)).info().all()) {
            latest = script.getVersion().getMajor().intValueExact();
            if (!script.getState().isResolved()) {
                throw new DatabaseFileException(file + " was written by a newer version of the bot (schema " + latest
                        + "), and was left as it is. Run that version, or restore a backup from before it.");
            }
            if (script.isApplied()) {
                if (!script.isChecksumMatching()) {
                    throw new DatabaseFileException(file + " was built by a different " + script.getScript()
                            + " than this version has, and was left as it is. Run the version that wrote it.");
                }
                current = latest;
            }
        }
        return new SchemaVersion(current, latest);
    }

    /** Creates the file if need be, marks it as this program's, and puts it in WAL mode, which it then keeps. */
    static void prepare(Path file) throws SQLException {
        try (Connection connection = Connections.migrating(file).getConnection()) {
            if (!column(connection, "PRAGMA journal_mode").equals(List.of("wal"))) {
                // The switch rewrites one page. A journal of it, left by a crash, would bar the next inspection.
                column(connection, "PRAGMA journal_mode = OFF");
                if (!column(connection, "PRAGMA journal_mode = WAL").equals(List.of("wal"))) {
                    throw new SQLException("its file system does not support a write-ahead log");
                }
            }
            if (column(connection, "PRAGMA application_id").equals(List.of("0"))) {
                column(connection, "PRAGMA application_id = " + Inspection.APPLICATION_ID);
            }
        }
    }

    /** All pending scripts are one transaction, so that after a failure the older release still opens the file. */
    void apply(Path file) {
        flyway(Connections.migrating(file)).migrate();
    }

    private Flyway flyway(DataSource source) {
        return Flyway.configure()
                .dataSource(source)
                .locations("classpath:" + folder)
                .loggers("slf4j")
                .skipDefaultCallbacks(true)
                .placeholderReplacement(false)
                .group(true)
                .load();
    }
}
