package orderandchaos.db.file;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import orderandchaos.db.Connections;

/** A small schema in two versions, for the tests of the file that do not care what is in it. */
final class Notes {
    static final Migrations FIRST = new Migrations("migrations/first");
    static final Migrations SECOND = new Migrations("migrations/second");
    static final int PAGE = 4096;

    private Notes() {}

    static void write(Path file, Migrations migrations, String... statements) throws SQLException {
        try (DatabaseFile database = DatabaseFile.open(file, migrations);
                Connection connection = database.connect()) {
            for (String sql : statements) {
                Connections.column(connection, sql);
            }
        }
    }

    static List<String> read(Path file, String sql) throws SQLException {
        try (Connection connection = Connections.reading(file).getConnection()) {
            return Connections.column(connection, sql);
        }
    }

    static List<String> texts(Path file) throws SQLException {
        return read(file, "SELECT text FROM note ORDER BY id");
    }

    static String add(String text) {
        return "INSERT INTO note (text) VALUES ('" + text + "')";
    }

    /** Adds notes that take a page each. */
    static String addPages(long count) {
        return "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " + count + ")"
                + " INSERT INTO note (text) SELECT hex(zeroblob(1500)) FROM n";
    }

    /** Pages count from 1, as in SQLite. */
    static void wipePage(Path file, long page) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            bytes.seek((page - 1) * PAGE);
            bytes.write(new byte[PAGE]);
        }
    }

    /** Makes a file as long as this share of the disk's free room, with a hole that takes none. */
    static void inflate(Path file, double share) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            bytes.setLength((long) (file.toFile().getUsableSpace() * share) / PAGE * PAGE);
        }
    }
}
