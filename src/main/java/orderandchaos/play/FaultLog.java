package orderandchaos.play;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import orderandchaos.db.StorageUnavailableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Logs a fault once for each task, until that task has worked again. Failed work is retried as often as every second,
 * and a stack trace for each try would fill the disk.
 *
 * @param <T> what tells one task from another, such as a game's id
 */
public final class FaultLog<T> {
    private final Logger log;
    private final Set<T> failing = ConcurrentHashMap.newKeySet();

    public FaultLog(Class<?> owner) {
        this.log = LoggerFactory.getLogger(owner);
    }

    /** A database that is unavailable is no fault of the task's: the writer reports that itself. */
    public void failed(T task, String message, Throwable fault) {
        if (fault instanceof StorageUnavailableException || fault.getCause() instanceof StorageUnavailableException) {
            log.debug("{}: it has to wait for the database", message);
        } else if (failing.add(task)) {
            log.error(message, fault);
        }
    }

    public void worked(T task) {
        failing.remove(task);
    }
}
