package orderandchaos.db;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Transactions on SQLite: one writer and a few readers. Tables run their SQL in the calling thread's transaction. */
public final class Database implements AutoCloseable {
    private static final int READERS = 4;
    private static final int ROWS_IN_A_SLICE = 200;

    /** Emptying the log makes the writer wait for readers, so it is tried often and briefly, with moves in between. */
    private static final int TRIES_TO_TRUNCATE = 20;

    private static final int MILLIS_FOR_A_TRY = 50;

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

    /**
     * Returns once the work is safely on disk. If it throws or gives a {@link Rollback}, none of the work is
     * stored, and none of its {@link #afterCommit} actions runs.
     *
     * @throws StorageUnavailableException if the disk is full or the database is locked
     */
    public <T> T write(Supplier<T> work) {
        if (reading.get() != null) {
            throw new IllegalStateException("a read cannot become a write");
        }
        return writer.session().isPresent() ? writer.within(work) : writer.write(work);
    }

    /** Reads one consistent state, without waiting for writes. */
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

    /** From inside a write: runs the action on the caller's thread once that write has been committed. */
    public void afterCommit(Runnable action) {
        writer.afterCommit(action);
    }

    /** A write whose {@link #afterCommit} actions are left to the caller, for a time when they cannot run yet. */
    public List<Runnable> writeHoldingBack(Runnable work) {
        return write(() -> {
            work.run();
            return writer.takeAfterCommit();
        });
    }

    /** Whether the latest commit succeeded; the clocks' heartbeat makes one every few seconds. */
    public boolean isHealthy() {
        return writer.isHealthy();
    }

    /** Empties the write-ahead log, which still holds old versions of pages. False if a reader was in the way. */
    public boolean truncateLog() {
        return IntStream.range(0, TRIES_TO_TRUNCATE)
                .anyMatch(attempt -> writer.betweenCommits(Database::tryToTruncate));
    }

    private static boolean tryToTruncate(Session session) {
        session.each("PRAGMA busy_timeout = " + MILLIS_FOR_A_TRY, row -> {});
        try {
            return !session.list("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.flag("busy"))
                    .get(0);
        } finally {
            session.each("PRAGMA busy_timeout = " + Connections.BUSY_TIMEOUT_MS, row -> {});
        }
    }

    /** Outside a transaction: changes each id that a query gives, in many short writes, so that moves go on. */
    public void inSlices(LongConsumer change, String query, @Nullable Object... values) {
        long[] ids = read(() -> manyIds(query, values));
        for (int start = 0; start < ids.length; start += ROWS_IN_A_SLICE) {
            long[] slice = Arrays.copyOfRange(ids, start, Math.min(ids.length, start + ROWS_IN_A_SLICE));
            run(() -> LongStream.of(slice).forEach(change));
        }
    }

    public int update(String sql, @Nullable Object... values) {
        return session().update(sql, values);
    }

    /** Hands over the rows one at a time, and keeps none. */
    public void each(String sql, Consumer<Row> reader, @Nullable Object... values) {
        session().each(sql, reader, values);
    }

    /** Reads all rows. {@code reader} must not run the same SQL, since its statement is still in use. */
    public <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return session().list(sql, reader, values);
    }

    public <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** For SQL that gives a column named {@code id}. */
    public List<Long> ids(String sql, @Nullable Object... values) {
        return list(sql, row -> row.number("id"), values);
    }

    /** The same in a third of the memory, for a query that may give millions. */
    public long[] manyIds(String sql, @Nullable Object... values) {
        LongStream.Builder ids = LongStream.builder();
        each(sql, row -> ids.add(row.number("id")), values);
        return ids.build().toArray();
    }

    /** For SQL that gives one row with a column named {@code n}. */
    public int count(String sql, @Nullable Object... values) {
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

    /** Closes every connection. The closed readers stay in the pool, so that a late read fails instead of waiting. */
    @Override
    public void close() {
        List<Session> readers =
                Stream.generate(this::borrowReader).limit(READERS).toList();
        readers.forEach(Session::close);
        idleReaders.addAll(readers);
        writer.close();
    }

    public void run(Runnable work) {
        write(() -> {
            work.run();
            return true;
        });
    }
}
