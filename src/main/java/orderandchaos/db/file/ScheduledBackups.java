package orderandchaos.db.file;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import orderandchaos.db.DatabaseFileException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Backs the database up at intervals, and keeps the last few. The {@link BackupFolder} tells when the next is due. */
public final class ScheduledBackups {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledBackups.class);
    private static final Duration RETRY = Duration.ofMinutes(15);

    private final BackupSettings settings;
    private final BackupFolder folder;
    private final Clock clock;
    private volatile Instant lastLook = Instant.MIN;
    private volatile Instant nextLook = Instant.MIN;

    public ScheduledBackups(Path database, BackupSettings settings, Clock clock) {
        this.settings = settings;
        this.folder = BackupFolder.of(database, settings);
        this.clock = clock;
    }

    /** A slow chore. */
    public void tick() {
        Instant now = clock.instant();
        boolean clockWentBack = now.isBefore(lastLook);
        if (clockWentBack || !now.isBefore(nextLook)) {
            lastLook = now;
            attempt();
        }
    }

    private void attempt() {
        try {
            nextLook = backUpIfDue(clock.instant()).plus(settings.every());
        } catch (IOException | RuntimeException e) {
            Exception worded = e instanceof DatabaseFileException
                    ? e
                    : DatabaseFileException.of("use " + folder.path(), folder.database(), e);
            LOG.warn(
                    "A scheduled backup failed, and is tried again in {} minutes. {}",
                    RETRY.toMinutes(),
                    worded.getMessage());
            nextLook = clock.instant().plus(RETRY);
        }
    }

    /** Returns the time of the newest backup. */
    private Instant backUpIfDue(Instant now) throws IOException {
        folder.prepare();
        Instant newest = folder.newest(now).orElse(Instant.MIN);
        if (!now.isBefore(newest.plus(settings.every()))) {
            newest = now;
            Path backup = folder.add(now);
            LOG.info("Backed up to {}", backup);
        }
        folder.keep(settings.kept(), newest);
        return newest;
    }
}
