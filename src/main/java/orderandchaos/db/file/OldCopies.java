package orderandchaos.db.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Deletes the copies that a migration or a restore has left beside the database, once they are 30 days old: they hold
 * the names of players who have since been forgotten.
 */
public final class OldCopies {
    private static final Logger LOG = LoggerFactory.getLogger(OldCopies.class);
    private static final Duration KEPT = Duration.ofDays(30);
    private static final Duration INTERVAL = Duration.ofHours(1);
    private static final String ENDINGS =
            "\\.schema-\\d+\\.backup|\\.replaced-\\d+|(\\.schema-\\d+\\.backup)?\\.\\d+\\.partial";

    private final Path database;
    private final Clock clock;

    // A file's age is counted from these two, so that a clock that jumps ahead deletes nothing early.
    private final Instant started = Instant.now();
    private final long startedNanos = System.nanoTime();

    private volatile Instant lastLook = Instant.EPOCH;

    public OldCopies(Path database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** A slow chore. */
    public void tick() {
        if (Duration.between(lastLook, clock.instant()).abs().compareTo(INTERVAL) < 0) {
            return;
        }
        lastLook = clock.instant();
        try {
            // If the database is a link, a migration's copy lies beside the link and a restore's beside its target.
            deleteBeside(database.toAbsolutePath());
            deleteBeside(database.toRealPath());
        } catch (IOException e) {
            LOG.warn("Old copies of {} cannot be deleted: {}", database, e.toString());
        }
    }

    private void deleteBeside(Path file) throws IOException {
        Instant cutOff = started.plusNanos(System.nanoTime() - startedNanos).minus(KEPT);
        Pattern name = Pattern.compile(
                Pattern.quote(file.getFileName().toString()) + "(" + ENDINGS + ")(-wal|-shm|-journal)?");
        try (Stream<Path> all = Files.list(file.resolveSibling(""))) {
            for (Path copy : all.toList()) {
                if (name.matcher(copy.getFileName().toString()).matches()
                        && Files.isRegularFile(copy, NOFOLLOW_LINKS)
                        && Files.getLastModifiedTime(copy).toInstant().isBefore(cutOff)) {
                    Files.delete(copy);
                    LOG.info("Deleted {}, which was over {} days old", copy, KEPT.toDays());
                }
            }
        }
    }
}
