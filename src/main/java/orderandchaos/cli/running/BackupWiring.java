package orderandchaos.cli.running;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import orderandchaos.store.BackupFolder;
import orderandchaos.store.OldCopies;

/** Looks after the copies of the database. */
final class BackupWiring {
    private BackupWiring() {}

    static void add(Base base, BotSettings settings, MeterRegistry meters) {
        base.chores().addSlow(base.workers().pool("copies", 1), new OldCopies(settings.database(), base.clock())::tick);
        if (!settings.backups().isOn()) {
            return;
        }
        BackupFolder folder = BackupFolder.of(settings.database(), settings.backups());
        Gauge.builder("oac.backup.age", () -> ageInSeconds(folder, base.clock().instant()))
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
