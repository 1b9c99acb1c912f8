package orderandchaos.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import orderandchaos.play.StorageUnavailableException;
import orderandchaos.play.Transactions;
import org.jspecify.annotations.Nullable;

/** Transactions on SQLite: one writer and a few readers. Tables run their SQL in the calling thread's transaction. */
public final class Database implements Transactions, AutoCloseable {
    private static final int READERS = 4;

    private final Writer writer;
    private final BlockingQueue<Session> idleReaders = new ArrayBlockingQueue<>(READERS);

    @SuppressWarnings("ThreadLocalUsage") // Per database, and always removed after use.
    private final ThreadLocal<Session> reading = new ThreadLocal<>();

    public Database(Supplier<Connection> connections) {
        writer = new Writer(new Session(connections.get()));
        for (int count = 0; count < READERS; count++) {
            Session reader = new Session(connections.get());
            reader.update("PRAGMA query_only = ON");
            idleReaders.add(reader);
        }
    }

    @Override
    public <T> T write(Supplier<T> work) {
        if (reading.get() != null) {
            throw new IllegalStateException("a read cannot become a write");
        }
        return writer.session().isPresent() ? work.get() : writer.write(work);
    }

    @Override
    public <T> T read(Supplier<T> work) {
        if (reading.get() != null || writer.session().isPresent()) {
            return work.get();
        }
        Session reader = borrowReader();
        reading.set(reader);
        try {
            reader.update("BEGIN");
            try {
                return work.get();
            } finally {
                reader.update("ROLLBACK");
            }
        } finally {
            reading.remove();
            idleReaders.add(reader);
        }
    }

    @Override
    public void afterCommit(Runnable action) {
        writer.afterCommit(action);
    }

    /** Whether the latest commit succeeded; the clocks' heartbeat makes one every few seconds. */
    public boolean isHealthy() {
        return writer.isHealthy();
    }

    /** Empties the write-ahead log, which still holds old versions of pages. False if a reader was in the way. */
    boolean truncateLog() {
        return writer.betweenCommits(
                session -> !session.list("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.flag("busy"))
                        .get(0));
    }

    int update(String sql, @Nullable Object... values) {
        return session().update(sql, values);
    }

    /** A reader must not run the same SQL again, since the statement is still in use. */
    <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return session().list(sql, reader, values);
    }

    <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** For SQL that gives a column named {@code id}. */
    List<Long> ids(String sql, @Nullable Object... values) {
        return list(sql, row -> row.number("id"), values);
    }

    /** For SQL that gives one row with a column named {@code n}. */
    int count(String sql, @Nullable Object... values) {
        return list(sql, row -> row.integer("n"), values).get(0);
    }

    private Session session() {
        return writer.session().orElseGet(() -> requireNonNull(reading.get(), "SQL outside a transaction"));
    }

    private Session borrowReader() {
        try {
            return idleReaders.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StorageUnavailableException(e);
        }
    }

    /** A reader goes back into the pool closed, so a late read fails instead of waiting for ever. */
    @Override
    public void close() {
        List<Session> readers =
                Stream.generate(this::borrowReader).limit(READERS).toList();
        readers.forEach(Session::close);
        idleReaders.addAll(readers);
        writer.close();
    }
}
