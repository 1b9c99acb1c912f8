package orderandchaos.db;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that writes. Whatever arrives during a commit shares the next one, so the disk's sync is paid once
 * for many moves; a savepoint round each write lets one fail, or be refused, without undoing the others.
 */
final class Writer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Writer.class);

    /** One caller's work. Its fields are the writer's until {@code done} completes, and then the caller's. */
    private static final class Write<T> {
        final Supplier<T> work;
        final CompletableFuture<T> done = new CompletableFuture<>();
        final List<Runnable> afterCommit = new ArrayList<>();
        Runnable report = () -> {};

        Write(Supplier<T> work) {
            this.work = work;
        }

        /** Returns whether the work's changes are to be kept. */
        boolean run() {
            T value = work.get();
            report = () -> done.complete(value);
            return !(value instanceof Rollback);
        }
    }

    private final Session session;
    private final OpenFile file;
    private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService executor =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "database-writer"));

    @SuppressWarnings("ThreadLocalUsage") // Per database, and always removed after use.
    private final ThreadLocal<Write<?>> running = new ThreadLocal<>();

    private volatile boolean healthy = true;

    Writer(Session session) {
        this.session = session;
        this.file = OpenFile.of(session);
    }

    /** The writer's connection, if the calling thread is inside a write. */
    Optional<Session> session() {
        return running.get() == null ? Optional.empty() : Optional.of(session);
    }

    /** Whether the latest commit succeeded. */
    boolean isHealthy() {
        return healthy;
    }

    <T> T write(Supplier<T> work) {
        Write<T> write = new Write<>(work);
        waiting.add(write);
        submit(this::commitWaiting);
        T value = await(write.done);
        write.afterCommit.forEach(Runnable::run);
        return value;
    }

    void afterCommit(Runnable action) {
        requireNonNull(running.get(), "not inside a write").afterCommit.add(action);
    }

    /** From inside a write: hands over what was to run after its commit so far, which then does not. */
    List<Runnable> takeAfterCommit() {
        List<Runnable> actions = requireNonNull(running.get()).afterCommit;
        List<Runnable> taken = List.copyOf(actions);
        actions.clear();
        return taken;
    }

    /** Runs work that SQLite forbids inside a transaction. */
    <T> T betweenCommits(Function<Session, T> work) {
        return await(CompletableFuture.supplyAsync(() -> work.apply(session), this::submit));
    }

    private void submit(Runnable task) {
        try {
            executor.execute(task);
        } catch (RejectedExecutionException closed) {
            throw new StorageUnavailableException(closed);
        }
    }

    private static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void commitWaiting() {
        List<Write<?>> batch = new ArrayList<>();
        if (waiting.drainTo(batch) == 0) {
            return;
        }
        try {
            file.requireInPlace();
            session.update("BEGIN IMMEDIATE");
            batch.forEach(this::attempt);
            session.update("COMMIT");
        } catch (RuntimeException | Error e) {
            rollBack();
            if (healthy) {
                LOG.error("The database cannot be written, and changes are refused until it can: {}", e.toString());
            }
            healthy = false;
            batch.forEach(write -> write.done.completeExceptionally(e));
            return;
        }
        if (!healthy) {
            LOG.info("The database can be written again");
        }
        healthy = true;
        batch.forEach(write -> write.report.run());
    }

    /** Runs work as a part of the write under way. If it is refused, that part alone is undone. */
    <T> T within(Supplier<T> work) {
        List<Runnable> afterCommit = requireNonNull(running.get()).afterCommit;
        int before = afterCommit.size();
        session.update("SAVEPOINT part");
        T value = work.get();
        if (value instanceof Rollback) {
            session.update("ROLLBACK TO part");
            afterCommit.subList(before, afterCommit.size()).clear();
        }
        session.update("RELEASE part");
        return value;
    }

    private void attempt(Write<?> write) {
        session.update("SAVEPOINT work");
        running.set(write);
        try {
            if (!write.run()) {
                session.update("ROLLBACK TO work");
                write.afterCommit.clear();
            }
        } catch (StorageUnavailableException e) {
            // SQLite may have rolled back the whole transaction, so the whole batch fails.
            throw e;
        } catch (RuntimeException e) {
            session.update("ROLLBACK TO work");
            write.report = () -> write.done.completeExceptionally(e);
        } finally {
            running.remove();
        }
        session.update("RELEASE work");
    }

    private void rollBack() {
        try {
            session.update("ROLLBACK");
        } catch (RuntimeException e) {
            LOG.debug("No transaction was left to roll back", e);
        }
    }

    /** Commits what is waiting first. */
    @Override
    public void close() {
        CompletableFuture<Void> closed = CompletableFuture.runAsync(session::close, executor);
        executor.shutdown();
        closed.join();
    }
}
