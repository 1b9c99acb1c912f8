package orderandchaos.db.file;

import static orderandchaos.db.Connections.column;
import static orderandchaos.db.file.Notes.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
    @TempDir
    Path folder;

    private Path file;
    private Path backup;

    @BeforeEach
    void writeADatabase() throws Exception {
        file = folder.resolve("bot.db");
        backup = folder.resolve("backups/it's monday.db");
        Notes.write(file, FIRST, Notes.add("old"));
    }

    @Test
    void aBackupBesideAWriterHoldsExactlyWhatWasCommitted() throws Exception {
        try (DatabaseFile database = DatabaseFile.open(file, FIRST);
                Connection writer = database.connect()) {
            column(writer, Notes.add("still in the log"));
            writer.setAutoCommit(false);
            column(writer, Notes.add("uncommitted"));
            Backups.create(file, backup);
            writer.commit();
        }
        assertThat(backup.getParent().toFile().list()).containsExactly("it's monday.db");
        assertThat(Notes.texts(backup)).containsExactly("old", "still in the log");
        assertThat(Notes.texts(file)).hasSize(3);
    }

    @Test
    void neverOverwrites() throws Exception {
        Path precious = Files.writeString(folder.resolve("precious"), "keep");
        assertThatThrownBy(() -> Backups.create(file, precious)).hasMessageContaining("already exists");
        assertThat(precious).hasContent("keep");
    }

    @Test
    void aMissingOrDamagedDatabaseGivesNoBackup() throws Exception {
        Path missing = folder.resolve("missing.db");
        assertThatThrownBy(() -> Backups.create(missing, backup)).hasMessageEndingWith(missing + " does not exist");
        Notes.wipePage(file, 3);
        assertThatThrownBy(() -> Backups.create(file, backup)).hasMessageContaining("damaged");
        assertThat(backup).doesNotExist();
        assertThat(missing).doesNotExist();
    }

    @Test
    void aRestoreAfterACrashKeepsTheReplacedDatabaseWithItsLog() throws Exception {
        Backups.create(file, backup);
        Path crashed = folder.resolve("crashed.db");
        try (DatabaseFile database = DatabaseFile.open(file, FIRST);
                Connection writer = database.connect()) {
            column(writer, Notes.add("after the backup"));
            Files.copy(file, crashed);
            Files.copy(Path.of(file + "-wal"), Path.of(crashed + "-wal"));
        }

        Path replaced = Backups.restore(backup, crashed, FIRST).orElseThrow();
        Notes.write(crashed, FIRST, Notes.add("after the restore"));

        assertThat(Notes.texts(crashed)).containsExactly("old", "after the restore");
        assertThat(Notes.read(crashed, "PRAGMA journal_mode")).containsExactly("wal");
        assertThat(Backups.restore(backup, crashed, FIRST).orElseThrow()).isNotEqualTo(replaced);
        assertThat(Notes.texts(replaced)).containsExactly("old", "after the backup");
    }

    @Test
    void anEmptyDatabaseGivesNoBackup() throws Exception {
        Path empty = Files.createFile(folder.resolve("empty.db"));
        assertThatThrownBy(() -> Backups.create(empty, folder.resolve("none.db")))
                .hasMessageContaining("is empty");
        assertThat(folder.resolve("none.db")).doesNotExist();
    }

    @Test
    void restoresToANewMachine() throws Exception {
        Backups.create(file, backup);
        Path fresh = folder.resolve("elsewhere/bot.db");
        assertThat(Backups.restore(backup, fresh, FIRST)).isEmpty();
        assertThat(Notes.texts(fresh)).containsExactly("old");
    }

    @Test
    void restoresNeitherUnderARunningBotNorFromABadBackup() throws Exception {
        Backups.create(file, backup);
        try (DatabaseFile unused = DatabaseFile.open(file, FIRST)) {
            assertThatThrownBy(() -> Backups.restore(backup, file, FIRST)).hasMessageContaining("running bot");
        }
        Notes.wipePage(backup, 2);
        assertThatThrownBy(() -> Backups.restore(backup, file, FIRST)).hasMessageContaining("damaged");
        Files.write(backup, new byte[0]);
        assertThatThrownBy(() -> Backups.restore(backup, file, FIRST)).hasMessageContaining("is empty");
        assertThat(Notes.texts(file)).containsExactly("old");
    }

    @Test
    void aBackupThatIsCopiedOverACrashedDatabaseDoesNotTakeItsLog() throws Exception {
        Backups.create(file, backup);
        Path crashed = folder.resolve("crashed.db");
        try (DatabaseFile database = DatabaseFile.open(file, FIRST);
                Connection writer = database.connect()) {
            column(writer, Notes.add("after the backup"));
            Files.copy(Path.of(file + "-wal"), Path.of(crashed + "-wal"));
        }
        Files.copy(backup, crashed);

        Notes.write(crashed, FIRST);

        assertThat(Notes.texts(crashed)).containsExactly("old");
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void whatRootRestoresBelongsToTheDatabasesOwner() throws Exception {
        Backups.create(file, backup);
        List<Path> files = List.of(file, folder.resolve("bot.ledger"), folder.resolve("bot.db.lock"));
        Files.delete(files.get(1));
        Files.setAttribute(file, "unix:uid", 10_001);

        Backups.restore(backup, file, FIRST);

        for (Path each : files) {
            assertThat(Files.getAttribute(each, "unix:uid")).as("%s", each).isEqualTo(10_001);
        }
    }
}
