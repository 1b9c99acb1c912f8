package orderandchaos.app;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import orderandchaos.app.settings.Settings;
import orderandchaos.db.file.BackupFolder;
import orderandchaos.db.file.OldCopies;
import orderandchaos.db.file.ScheduledBackups;
import orderandchaos.discord.work.Workers;

/** Looks after the copies of the database. */
final class BackupChores {
    private BackupChores() {}

    static void add(Chores chores, Settings settings, Workers workers, Clock clock, MeterRegistry meters) {
        chores.addSlow(workers.pool("copies", 1), new OldCopies(settings.database(), clock)::tick);
        if (!settings.backups().isOn()) {
            return;
        }
        chores.addSlow(
                workers.pool("backup", 1), new ScheduledBackups(settings.database(), settings.backups(), clock)::tick);
        BackupFolder folder = BackupFolder.of(settings.database(), settings.backups());
        Gauge.builder("oac.backup.age", () -> ageInSeconds(folder, clock.instant()))
                .baseUnit("seconds")
                .description("The age of the newest scheduled backup")
                .register(meters);
    }

    /** Infinite without a backup, so that an alert on a high age covers that too. */
    private static double ageInSeconds(BackupFolder folder, Instant now) {
        try {
            return folder.newest(now)
                    .map(time -> (double) Duration.between(time, now).toSeconds())
                    .orElse(Double.POSITIVE_INFINITY);
        } catch (IOException unreadable) {
            return Double.POSITIVE_INFINITY;
        }
    }
}
