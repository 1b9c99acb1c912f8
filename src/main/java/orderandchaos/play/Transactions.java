package orderandchaos.play;

import java.util.function.Supplier;

/**
 * Runs work on the stores as a transaction. Writes run one at a time, so what a write reads stays true until it ends. A
 * transaction begun inside another is part of it.
 */
public interface Transactions {
    /**
     * Returns once the work is safely on disk. If it throws or gives a {@link Rollback}, none of the work is
     * stored, and none of its {@link #afterCommit} actions runs.
     *
     * @throws StorageUnavailableException if the disk is full or the database is locked
     */
    <T> T write(Supplier<T> work);

    default void run(Runnable work) {
        write(() -> {
            work.run();
            return true;
        });
    }

    /** Reads one consistent state, without waiting for writes. */
    <T> T read(Supplier<T> work);

    /** From inside a write: runs the action on the caller's thread once that write has been committed. */
    void afterCommit(Runnable action);
}
