package orderandchaos.db;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/** The three ways in which a database file is opened. */
public final class Connections {
    static final int BUSY_TIMEOUT_MS = 1000;

    /** A log that has grown, as behind a long backup, is cut back to this. SQLite would keep it at its largest. */
    private static final int LOG_BYTES_KEPT = 16 << 20;

    private Connections() {}

    /** For inspections and backups. Cannot change the file, not even by a checkpoint. */
    public static DataSource reading(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        return source(file, config);
    }

    /** For migrations. Foreign keys stay off, or a migration that rebuilds a table would delete the rows that refer to it. */
    public static DataSource migrating(Path file) {
        return source(file, durable());
    }

    public static DataSource serving(Path file) {
        SQLiteConfig config = durable();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.enforceForeignKeys(true);
        config.setJournalSizeLimit(LOG_BYTES_KEPT);
        // Otherwise the driver matches every statement against a pattern, and follows each insert with a query.
        config.setGetGeneratedKeys(false);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        return source(file, config);
    }

    /** The first column of every row that the statement gives. */
    public static List<String> column(Connection connection, String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
        }
        return values;
    }

    /** Refuses if SQLite cannot run here. It creates nothing, so a start that fails leaves no empty database. */
    public static void requireSqlite() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            String folder = System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"));
            throw new DatabaseFileException(
                    "SQLite's library cannot be loaded from the temporary folder " + folder
                            + ". If that is full, missing or mounted noexec, name another: JAVA_OPTS=-Dorg.sqlite.tmpdir=FOLDER");
        }
    }

    private static SQLiteConfig durable() {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "ON");
        return config;
    }

    private static DataSource source(Path file, SQLiteConfig config) {
        requireSqlite();
        config.setBusyTimeout(BUSY_TIMEOUT_MS);
        SQLiteDataSource source = new SQLiteDataSource(config);
        // As a URI, so that a question mark in the path is not taken for the start of options.
        source.setUrl("jdbc:sqlite:" + file.toUri().toASCIIString());
        return source;
    }
}
