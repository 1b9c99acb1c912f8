package orderandchaos.db.file;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The backups that the bot makes by itself.
 *
 * @param every the time between two; zero for none
 * @param folder null for {@code backups}, beside the database
 */
public record BackupSettings(
        Duration every, int kept, @Nullable Path folder) {
    public static final BackupSettings DEFAULT = new BackupSettings(Duration.ofDays(1), 7, null);
    public static final BackupSettings OFF = new BackupSettings(Duration.ZERO, 7, null);

    public BackupSettings {
        if (every.isNegative() || kept < 1) {
            throw new IllegalArgumentException("cannot back up every " + every + " and keep " + kept);
        }
    }

    public boolean isOn() {
        return !every.isZero();
    }
}
