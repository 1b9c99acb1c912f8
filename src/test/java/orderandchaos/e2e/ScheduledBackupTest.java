package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.db.file.Backups;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class ScheduledBackupTest extends WithBot {
    private BackupSettings settings = new BackupSettings(Duration.ofHours(1), 1, null);

    @Override
    protected BackupSettings backups() {
        return settings;
    }

    @Test
    void theyCanBeTurnedOff() {
        String[] before = folder.resolve("backups").toFile().list();
        settings = BackupSettings.OFF;
        restart();

        pass(Duration.ofHours(2));

        assertThat(folder.resolve("backups").toFile().list()).hasSize(1).isEqualTo(before);
    }

    @Test
    void aGameCarriesOnFromTheBackupThatTheRunningBotMade() throws IOException {
        Message board = game(ann, bob, general, "clock", "1d");
        play(board, ann, bob, "c3X d4O");
        pass(Duration.ofHours(1));
        stop();

        try (Stream<Path> files = Files.list(folder.resolve("backups"))) {
            List<Path> kept = files.toList();
            assertThat(kept).hasSize(1);
            Backups.restore(kept.get(0), database());
        }
        start();
        move(ann, board, "a1X");

        assertThat(rows("SELECT moves FROM game")).containsExactly("c3X d4O a1X");
    }

    @Test
    void aMeterGivesTheAgeOfTheNewestBackup() throws IOException {
        pass(Duration.ofMinutes(20));
        assertThat(meters.get("oac.backup.age").gauge().value()).isEqualTo(1200);

        Files.move(folder.resolve("backups"), folder.resolve("elsewhere"));

        assertThat(meters.get("oac.backup.age").gauge().value()).isInfinite();
    }

    @Test
    void theBotsOwnCopiesGoAfterThirtyDaysAndNoOtherFile() throws IOException {
        List<String> own =
                List.of("bot.db.schema-3.backup", "bot.db.replaced-1", "bot.db.replaced-1-wal", "bot.db.7.partial");
        List<String> others = List.of("bot.db.backup", "bot.db.replaced-1.mine", "other.db.schema-3.backup");
        for (String name : Stream.concat(own.stream(), others.stream()).toList()) {
            age(Files.createFile(folder.resolve(name)), 31);
        }
        age(Files.createFile(folder.resolve("bot.db.schema-14.backup")), 29);
        stop();
        Backups.create(database(), folder.resolve("mine.db"));
        age(database(), 40);
        Backups.restore(folder.resolve("mine.db"), database());

        start();

        assertThat(folder.toFile().list())
                .containsAll(others)
                .contains("bot.db.schema-14.backup", "bot.db.replaced-2")
                .doesNotContainAnyElementsOf(own);
    }

    private static void age(Path file, int days) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }
}
