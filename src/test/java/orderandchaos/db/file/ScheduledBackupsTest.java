package orderandchaos.db.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.e2e.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScheduledBackupsTest {
    private static final BackupSettings DAILY = new BackupSettings(Duration.ofDays(1), 2, null);

    private final TestClock clock = new TestClock();
    private Path database;
    private Path folder;
    private ScheduledBackups backups;

    @BeforeEach
    void createADatabase(@TempDir Path home) {
        clock.advance(Duration.between(clock.instant(), Instant.parse("2100-01-01T00:00:00Z")));
        database = home.resolve("bot.db");
        folder = home.resolve("backups");
        DatabaseFile.open(database).close();
        restart(DAILY);
    }

    @Test
    void theLastFewAreKept() throws IOException {
        afterHours(0, 23);
        assertThat(names()).containsExactly(ofDay(1));
        afterHours(1, 24);
        assertThat(names()).containsExactly(ofDay(2), ofDay(3));
    }

    @Test
    void aRestartNeitherRepeatsNorPutsOffABackup() throws IOException {
        afterHours(0, 23);
        restart(DAILY);
        afterHours(0);
        assertThat(names()).containsExactly(ofDay(1));
        afterHours(1);
        restart(DAILY);
        afterHours(24 * 5);
        assertThat(names()).containsExactly(ofDay(2), ofDay(7));
    }

    @Test
    void onlyItsOwnFilesAreDeleted() throws IOException {
        List<String> others = List.of("2099-12-24.db", "bot.db.schema-3.backup", "my-" + ofDay(1), ofDay(1) + ".gz");
        Files.createDirectories(folder);
        for (String name : others) {
            Files.createFile(folder.resolve(name));
        }
        Files.createFile(folder.resolve(ofDay(1) + ".123.partial"));

        afterHours(0, 24, 24);

        assertThat(names()).containsAll(others).contains(ofDay(2), ofDay(3)).hasSize(others.size() + 2);
    }

    @Test
    void aFailureDeletesNothingAndIsRetried() throws IOException {
        afterHours(0, 24);
        Path aside = Files.move(database, database.resolveSibling("aside"));
        Files.writeString(database, "damaged");
        afterHours(24, 24);
        assertThat(names()).containsExactly(ofDay(1), ofDay(2));

        Files.delete(database);
        Files.move(aside, database);
        afterHours(1);
        assertThat(names()).containsExactly(ofDay(2), "bot.db.scheduled-21000104T010000Z.backup");
    }

    @Test
    void backupsDatedInTheFutureNeitherDelayNorDisplaceTodays() throws IOException {
        Files.createDirectories(folder);
        Files.createFile(folder.resolve(ofDay(8)));
        Files.createFile(folder.resolve(ofDay(9)));
        afterHours(0);
        assertThat(names()).containsExactly(ofDay(1), ofDay(9));
    }

    @Test
    void aClockThatJumpedAheadAndBackPutsOffNoBackup() throws IOException {
        afterHours(0, 24 * 40, -24 * 40, 24);

        assertThat(names()).contains(ofDay(2));
    }

    @Test
    void noneIsMadeAndNoneDeletedWhereTheDatabaseWouldBeLeftWithoutRoom() throws IOException {
        afterHours(0, 24);
        Notes.inflate(database, 0.6);

        afterHours(24);

        assertThat(names()).containsExactly(ofDay(1), ofDay(2));
    }

    /** The inflated files take no real room, so deleting one frees none, and no new backup follows. */
    @Test
    void theOldestGiveWayWhereThatMakesRoom() throws IOException {
        restart(BackupSettings.DEFAULT);
        afterHours(0, 24, 24);
        Notes.inflate(database, 0.6);
        Notes.inflate(folder.resolve(ofDay(1)), 0.5);

        afterHours(24);

        assertThat(names()).containsExactly(ofDay(2), ofDay(3));
    }

    private void restart(BackupSettings settings) {
        backups = new ScheduledBackups(database, settings, clock);
    }

    private void afterHours(int... steps) {
        for (int hours : steps) {
            clock.advance(Duration.ofHours(hours));
            backups.tick();
        }
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private static String ofDay(int day) {
        return "bot.db.scheduled-2100010" + day + "T000000Z.backup";
    }
}
