package orderandchaos.db.file;

import static orderandchaos.db.Connections.column;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import orderandchaos.db.Connections;
import orderandchaos.db.DatabaseFileException;

/**
 * What no restore may undo: the highest id that each table has given out, and which players and servers were erased. It
 * is a small SQLite file beside the database, and holds no user id or name. Triggers write to it in the commit that
 * they record, and each start brings the database into line with it, so it does not matter how a backup was put in place.
 *
 * <p>Erasures are filed under the database's <i>origin</i>, the time of its first migration, which all its backups
 * share. An unrelated database has other people under the same keys, and must lose none of them.
 */
public record Ledger(Path database, Path file) {
    /** The row of {@code last_id} that holds for every table. */
    private static final String ANY_TABLE = "'*'";

    /** Without a ledger nobody knows how far the lost database had counted. Ids go on from twice the highest, plus this. */
    private static final int MARGIN = 10_000;

    private static final List<String> SCHEMA = List.of(
            "last_id (name TEXT PRIMARY KEY, id INTEGER NOT NULL)",
            "known_origin (origin TEXT PRIMARY KEY)",
            "forgotten (origin TEXT, player_id INTEGER, PRIMARY KEY (origin, player_id))",
            "erased_server (origin TEXT, server_id INTEGER, times INTEGER NOT NULL, PRIMARY KEY (origin, server_id))");

    private static final String ORIGIN = "(SELECT installed_on || '' FROM flyway_schema_history WHERE version = '1')";

    /** Its name does not begin with the database's, so that {@code rm games.db*} spares it. */
    static Ledger of(Path database) throws IOException {
        Path real = RealPath.of(database);
        return new Ledger(
                real, real.resolveSibling(real.getFileName().toString().replaceFirst("\\.db$", "") + ".ledger"));
    }

    /** SQL for the next id of a table without {@code AUTOINCREMENT}, or the next value of a column that counts alike. */
    public static String next(String table, String column) {
        return """
                (1 + max((SELECT coalesce(max(%2$s), 0) FROM %1$s WHERE %2$s IS NOT NULL),
                         (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = '%1$s')))
                """.formatted(table, column);
    }

    /** Takes in what the database knows, whichever release wrote it, and leaves the database as it is. */
    void learn() throws IOException, SQLException {
        boolean backup = Backups.isUnused(database);
        change("ro", sql -> {
            for (String table : numbered(sql, "db")) {
                column(
                        sql,
                        "INSERT INTO last_id VALUES ('%s', %s) ON CONFLICT DO UPDATE SET id = max(id, excluded.id)"
                                .formatted(table, highest(table)));
            }
            boolean unknown = !column(sql, "INSERT OR IGNORE INTO known_origin VALUES (" + ORIGIN + ") RETURNING 1")
                    .isEmpty();
            if (backup && unknown) {
                column(
                        sql,
                        "REPLACE INTO last_id SELECT %s, 2 * max(id) + %s FROM last_id".formatted(ANY_TABLE, MARGIN));
            }
            column(
                    sql,
                    "INSERT OR IGNORE INTO forgotten SELECT " + ORIGIN
                            + ", id FROM player WHERE id NOT IN (SELECT player_id FROM identity)");
            if (has(sql, "db", "server_erasure")) {
                column(
                        sql,
                        "INSERT INTO erased_server SELECT " + ORIGIN + ", server_id, times FROM server_erasure"
                                + " WHERE true ON CONFLICT DO UPDATE SET times = max(times, excluded.times)");
            }
        });
    }

    /**
     * Has an up-to-date database skip the ids that were given out, and marks in it what is to be erased again: players
     * by a row of {@code erasure}, and servers as removed at time 0.
     */
    void enforce() throws IOException, SQLException {
        change("rw", sql -> {
            for (String table : numbered(sql, "db")) {
                column(
                        sql,
                        "REPLACE INTO last_id SELECT '%1$s', max(id) FROM last_id WHERE name IN ('%1$s', %2$s)"
                                .formatted(table, ANY_TABLE));
                String lost =
                        "SELECT name, id FROM last_id WHERE name = '%s' AND id > %s".formatted(table, highest(table));
                if (!column(sql, lost).isEmpty()) {
                    column(sql, "DELETE FROM db.sqlite_sequence WHERE name = '%s'".formatted(table));
                    column(sql, "INSERT INTO db.sqlite_sequence " + lost);
                }
            }
            column(
                    sql,
                    "INSERT OR IGNORE INTO erasure SELECT player_id FROM forgotten JOIN identity USING (player_id)"
                            + " WHERE origin = " + ORIGIN);
            String undone = " FROM erased_server AS erased WHERE origin = " + ORIGIN + " AND times >"
                    + " (SELECT coalesce(max(times), 0) FROM server_erasure WHERE server_id = erased.server_id)";
            column(sql, "REPLACE INTO server SELECT server_id, 0" + undone);
            column(sql, "REPLACE INTO server_erasure SELECT server_id, times - 1" + undone);
        });
    }

    /** From now on, whatever this connection to the database commits is recorded. */
    void follow(Connection sql) throws SQLException {
        if (!has(sql, "main", "identity")) {
            return;
        }
        attach(sql, file, "rw", "ledger");
        // Without WAL mode, a full disk fails a write here before the database has committed it.
        column(sql, "PRAGMA ledger.journal_mode = DELETE");
        for (String table : numbered(sql, "main")) {
            afterInsert(sql, table, "UPDATE last_id SET id = max(id, new.rowid) WHERE name = '" + table + "'");
        }
        afterInsert(sql, "erasure", "INSERT OR IGNORE INTO forgotten VALUES (" + ORIGIN + ", new.player_id)");
        afterInsert(
                sql, "server_erasure", "REPLACE INTO erased_server VALUES (" + ORIGIN + ", new.server_id, new.times)");
    }

    /** Refuses a ledger that is there and cannot be used. */
    void inspect() {
        if (!Files.exists(file)) {
            return;
        }
        if (!Files.isWritable(file)) {
            throw new DatabaseFileException("Cannot open " + file + ": no permission to write to it");
        }
        // Not read-only, or the journal that a crash has left could not be rolled back.
        try (Connection sql = Connections.migrating(file).getConnection()) {
            if (!column(sql, "PRAGMA integrity_check(1)").equals(List.of("ok"))) {
                throw new SQLException("SQLite finds it malformed");
            }
        } catch (SQLException e) {
            throw new DatabaseFileException("Cannot read " + file + ": " + e.getMessage()
                    + ". If it is damaged, move it away, and the next start writes it anew from the database.");
        }
    }

    private interface Change {
        void make(Connection sql) throws SQLException;
    }

    /** One transaction on the ledger, with the database attached as {@code db} unless that has no players' tables. */
    private void change(String databaseMode, Change change) throws IOException, SQLException {
        inspect();
        if (!Files.exists(file)) {
            OwnedFiles.create(file);
            OwnedFiles.handOver(file, database);
        }

        try (Connection sql = Connections.migrating(file).getConnection()) {
            attach(sql, database, databaseMode, "db");
            if (has(sql, "db", "identity")) {
                sql.setAutoCommit(false);
                for (String table : SCHEMA) {
                    column(sql, "CREATE TABLE IF NOT EXISTS " + table + " STRICT, WITHOUT ROWID");
                }
                change.make(sql);
                sql.commit();
            }
        }
    }

    /** The tables whose ids leave the database: in buttons, menus and nonces. */
    private static List<String> numbered(Connection sql, String schema) throws SQLException {
        return column(
                sql,
                "SELECT name FROM " + schema + ".sqlite_schema"
                        + " WHERE type = 'table' AND (name IN ('game', 'player') OR sql LIKE '%AUTOINCREMENT%')");
    }

    /** SQL for the highest id that the attached database knows of. */
    private static String highest(String table) {
        return """
                max((SELECT coalesce(max(rowid), 0) FROM db.%1$s),
                    (SELECT coalesce(max(seq), 0) FROM db.sqlite_sequence WHERE name = '%1$s'))
                """.formatted(table);
    }

    private static boolean has(Connection sql, String schema, String table) throws SQLException {
        return !column(sql, "SELECT 1 FROM %s.sqlite_schema WHERE name = '%s'".formatted(schema, table))
                .isEmpty();
    }

    private static void afterInsert(Connection sql, String table, String statement) throws SQLException {
        column(
                sql,
                "CREATE TEMP TRIGGER ledger_%1$s AFTER INSERT ON main.%1$s BEGIN %2$s; END"
                        .formatted(table, statement));
    }

    private static void attach(Connection sql, Path other, String mode, String name) throws SQLException {
        try (PreparedStatement attach = sql.prepareStatement("ATTACH ? AS " + name)) {
            attach.setString(1, other.toUri().toASCIIString() + "?mode=" + mode);
            attach.execute();
        }
    }
}
