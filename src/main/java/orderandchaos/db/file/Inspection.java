package orderandchaos.db.file;

import static orderandchaos.db.Connections.column;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import orderandchaos.db.Connections;
import orderandchaos.db.DatabaseFileException;

/** Finds out, without writing to it, whether a file is a sound database of this program. */
final class Inspection {
    /** "OaCh", kept in the file's header. */
    static final int APPLICATION_ID = 0x4F614368;

    /** Each depth includes those before it. */
    enum Depth {
        /** The header, the length, the schema and each table's first row: takes the same time at any size. */
        GLANCE,
        /** The structure of every page. */
        PAGES,
        /** Also that indexes agree with their tables, and that references lead somewhere. */
        FULL
    }

    private Inspection() {}

    static void require(Path file, Depth depth) throws IOException, SQLException {
        Path log = Path.of(file.toRealPath() + "-wal");
        if (Files.size(file) == 0 && Files.exists(log) && Files.size(log) > 0) {
            // SQLite would delete the log, which is all that is left.
            throw DatabaseFileException.damaged(file, "it is empty, and its write-ahead log is not");
        }
        try (Connection connection = Connections.reading(file).getConnection()) {
            List<String> tables = column(connection, "SELECT name FROM sqlite_schema WHERE type = 'table'");
            int owner =
                    Integer.parseInt(column(connection, "PRAGMA application_id").get(0));
            if (owner != APPLICATION_ID && (owner != 0 || !tables.isEmpty())) {
                throw new DatabaseFileException(
                        file + " is another program's database, and was left as it is. Name another file.");
            }
            for (String table : tables) {
                column(connection, "SELECT * FROM \"" + table.replace("\"", "\"\"") + "\" LIMIT 1");
            }
            if (depth != Depth.GLANCE) {
                String check = depth == Depth.FULL ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)";
                String verdict = column(connection, check).get(0);
                if (!verdict.equals("ok")) {
                    throw DatabaseFileException.damaged(file, verdict.replace("*** in database main ***\n", ""));
                }
            }
            if (depth == Depth.FULL) {
                List<String> orphans = column(connection, "SELECT * FROM pragma_foreign_key_check LIMIT 1");
                if (!orphans.isEmpty()) {
                    throw DatabaseFileException.damaged(file, "a row of " + orphans.get(0) + " refers to nothing");
                }
            }
        }
    }
}
