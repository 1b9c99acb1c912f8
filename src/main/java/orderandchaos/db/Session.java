package orderandchaos.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * A connection, used by one thread at a time. It keeps its prepared statements, since preparing one costs SQLite more
 * than running it; SQL must therefore be constant text, with values as parameters.
 */
final class Session implements AutoCloseable {
    /** The failures that are the machine's and may pass, rather than faults in the bot. */
    private static final Set<Integer> PASSING = Set.of(
            SQLiteErrorCode.SQLITE_BUSY.code,
            SQLiteErrorCode.SQLITE_LOCKED.code,
            SQLiteErrorCode.SQLITE_READONLY.code,
            SQLiteErrorCode.SQLITE_IOERR.code,
            SQLiteErrorCode.SQLITE_FULL.code,
            SQLiteErrorCode.SQLITE_CANTOPEN.code);

    private record Prepared(PreparedStatement statement, Map<String, Integer> columns) {}

    private final Connection connection;
    private final Map<String, Prepared> prepared = new HashMap<>();

    private boolean closed;

    Session(Connection connection) {
        this.connection = connection;
    }

    static RuntimeException failure(SQLException e) {
        int code = e.getErrorCode() & 0xff;
        if (code == SQLiteErrorCode.SQLITE_CORRUPT.code) {
            return new IllegalStateException("The database is damaged: stop the bot and restore a backup", e);
        }
        return PASSING.contains(code) ? new StorageUnavailableException(e) : new IllegalStateException(e);
    }

    /** Returns the number of rows changed. */
    int update(String sql, @Nullable Object... values) {
        try {
            return bind(sql, values).statement().executeUpdate();
        } catch (SQLException e) {
            throw discard(sql, e);
        }
    }

    <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        List<T> rows = new ArrayList<>();
        each(sql, row -> rows.add(reader.apply(row)), values);
        return rows;
    }

    void each(String sql, Consumer<Row> reader, @Nullable Object... values) {
        try {
            Prepared query = bind(sql, values);
            try (ResultSet results = query.statement().executeQuery()) {
                if (query.columns().isEmpty()) {
                    ResultSetMetaData columns = results.getMetaData();
                    for (int index = 1; index <= columns.getColumnCount(); index++) {
                        query.columns().put(columns.getColumnLabel(index), index);
                    }
                }
                Row row = new Row(results, query.columns());
                while (results.next()) {
                    reader.accept(row);
                }
            }
        } catch (SQLException e) {
            throw discard(sql, e);
        }
    }

    private Prepared bind(String sql, @Nullable Object[] values) throws SQLException {
        if (closed) {
            throw new StorageUnavailableException(new SQLException("the database has been closed"));
        }
        Prepared entry = prepared.get(sql);
        if (entry == null) {
            entry = new Prepared(connection.prepareStatement(sql), new HashMap<>());
            prepared.put(sql, entry);
        }
        for (int index = 0; index < values.length; index++) {
            entry.statement().setObject(index + 1, stored(values[index]));
        }
        return entry;
    }

    private static @Nullable Object stored(@Nullable Object value) {
        if (value instanceof Instant instant) {
            return instant.toEpochMilli();
        }
        if (value instanceof Locale language) {
            return language.toLanguageTag();
        }
        return value instanceof Enum<?> constant ? constant.name() : value;
    }

    /** Forgets a statement that has failed, since the driver may have closed it. */
    private RuntimeException discard(String sql, SQLException cause) {
        Prepared entry = prepared.remove(sql);
        try {
            if (entry != null) {
                entry.statement().close();
            }
        } catch (SQLException e) {
            cause.addSuppressed(e);
        }
        return failure(cause);
    }

    @Override
    public void close() {
        closed = true;
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
