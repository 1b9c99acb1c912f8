package orderandchaos.db.file;

import static orderandchaos.db.Connections.column;
import static orderandchaos.db.file.Notes.FIRST;
import static orderandchaos.db.file.Notes.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.util.Arrays;
import java.util.List;
import orderandchaos.db.Connections;
import orderandchaos.db.Database;
import orderandchaos.db.DatabaseFileException;
import orderandchaos.db.StorageUnavailableException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseFileTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("bot.db");
    }

    @Test
    void createsItsFoldersAndConnectsDurably() throws Exception {
        Path nested = folder.resolve("new folder/what?mode=ro#100%/bot.db");
        try (DatabaseFile database = DatabaseFile.open(nested, FIRST);
                Connection connection = database.connect()) {
            assertThat(List.of(
                            "journal_mode",
                            "synchronous",
                            "foreign_keys",
                            "secure_delete",
                            "temp_store",
                            "busy_timeout",
                            "journal_size_limit"))
                    .flatMap(pragma -> column(connection, "PRAGMA " + pragma))
                    .containsExactly("wal", "2", "1", "1", "2", "1000", "16777216");
        }
        assertThat(DatabaseFile.inspect(nested, FIRST)).isEqualTo(new SchemaVersion(1, 1));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(nested)))
                .isEqualTo("rw-------");
        assertThat(nested.getParent()).isDirectoryNotContaining("glob:**.backup");
    }

    @Test
    void workThatOutlastsTheShutdownIsRefusedAndNoFault() {
        try (DatabaseFile opened = DatabaseFile.open(file, FIRST)) {
            Database database = new Database(opened::connect);
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> database.read(() -> 1)).isInstanceOf(StorageUnavailableException.class);
            assertThat(Thread.interrupted()).isTrue();

            database.close();
            assertThatThrownBy(() -> database.read(() -> 1)).isInstanceOf(StorageUnavailableException.class);
            assertThatThrownBy(() -> database.write(() -> 1)).isInstanceOf(StorageUnavailableException.class);
            assertThatThrownBy(database::truncateLog).isInstanceOf(StorageUnavailableException.class);
        }
    }

    @Test
    void takesAnEmptyFileForANewDatabase() throws Exception {
        Files.createFile(file);
        Notes.write(file, FIRST, Notes.add("first"));
        assertThat(Notes.texts(file)).containsExactly("first");
    }

    @Test
    void refusesASecondBotUnderAnyNameUntilTheFirstHasClosed() throws Exception {
        try (DatabaseFile unused = DatabaseFile.open(file, FIRST)) {
            Path link = Files.createSymbolicLink(folder.resolve("link.db"), file);
            for (Path name : List.of(file, link, folder.resolve("./bot.db"))) {
                assertThatThrownBy(() -> DatabaseFile.open(name, FIRST)).hasMessageContaining("another running bot");
            }
        }
        DatabaseFile.open(file, FIRST).close();
    }

    @Test
    void backsUpBeforeMigratingAndKeepsRowsThatReferToARebuiltTable() throws Exception {
        Notes.write(file, FIRST, Notes.add("kept"), "INSERT INTO tag VALUES (1)");
        assertThat(DatabaseFile.inspect(file, SECOND)).isEqualTo(new SchemaVersion(1, 2));

        DatabaseFile.open(file, SECOND).close();

        assertThat(Notes.read(file, "SELECT text || stars FROM note JOIN tag ON note = id"))
                .containsExactly("kept0");
        Path backup = folder.resolve("bot.db.schema-1.backup");
        assertThat(DatabaseFile.inspect(backup, FIRST)).isEqualTo(new SchemaVersion(1, 1));
        assertThat(Notes.texts(backup)).containsExactly("kept");
    }

    @Test
    void aFailedMigrationLeavesTheDatabaseToTheOlderRelease() throws Exception {
        Notes.write(file, FIRST, Notes.add("kept"));
        assertThatThrownBy(() -> DatabaseFile.open(file, new Migrations("migrations/broken")))
                .isInstanceOf(DatabaseFileException.class)
                .hasMessageContaining("no_such_table");
        DatabaseFile.open(file, FIRST).close();
        assertThat(Notes.texts(file)).containsExactly("kept");
    }

    @Test
    void doesNotMigrateWithoutRoomForTheBackupAndTheLog() throws Exception {
        Notes.write(file, FIRST, Notes.add("kept"));
        Notes.inflate(file, 0.6);

        assertThatThrownBy(() -> DatabaseFile.open(file, SECOND)).hasMessageContainingAll("no room", "MiB");

        assertThat(folder).isDirectoryNotContaining("glob:**.{backup,partial}");
        assertThat(DatabaseFile.inspect(file, FIRST)).isEqualTo(new SchemaVersion(1, 1));
    }

    @Test
    void refusesANewerDatabase() throws Exception {
        Notes.write(file, SECOND);
        assertRefusedAndUntouched("newer version");
    }

    @Test
    void leavesTheLogOfARefusedDatabaseAlone() throws Exception {
        Path live = folder.resolve("live.db");
        Path log = folder.resolve("bot.db-wal");
        try (DatabaseFile database = DatabaseFile.open(live, SECOND);
                Connection connection = database.connect()) {
            column(connection, Notes.add("only in the log"));
            Files.copy(live, file);
            Files.copy(folder.resolve("live.db-wal"), log);
        }
        byte[] logged = Files.readAllBytes(log);
        assertRefusedAndUntouched("newer version");
        Files.write(file, new byte[0]);
        assertRefusedAndUntouched("damaged");
        assertThat(log).isNotEmptyFile().hasBinaryContent(logged);
    }

    @Test
    void refusesADatabaseBuiltByOtherScripts() throws Exception {
        Notes.write(file, new Migrations("migrations/edited"));
        assertRefusedAndUntouched("different V1__notes.sql");
    }

    @Test
    void refusesAnotherProgramsDatabase() throws Exception {
        try (Connection connection = Connections.migrating(file).getConnection()) {
            column(connection, "CREATE TABLE recipe (name)");
        }
        assertRefusedAndUntouched("another program's");
    }

    @Test
    void refusesAFileThatIsNoDatabase() throws Exception {
        Files.writeString(file, "http-port: 8080\n");
        assertRefusedAndUntouched("does not begin as a SQLite database");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 20, 50})
    void refusesADatabaseWithAWipedPage(int page) throws Exception {
        Notes.write(file, FIRST, Notes.addPages(50));
        Notes.wipePage(file, page);
        assertRefusedAndUntouched("damaged");
    }

    @Test
    void refusesATruncatedDatabase() throws Exception {
        Notes.write(file, FIRST, Notes.addPages(50));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 30 * Notes.PAGE));
        assertRefusedAndUntouched("damaged");
    }

    @Test
    void aLargeFileIsReadThroughForInspectionAndMigrationButNotAtEveryStart() throws Exception {
        Notes.write(file, FIRST, Notes.addPages(DatabaseFile.LARGEST_READ_AT_START / Notes.PAGE));
        Notes.wipePage(file, 5000);
        DatabaseFile.open(file, FIRST).close();
        assertThatThrownBy(() -> DatabaseFile.inspect(file, FIRST)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> DatabaseFile.open(file, SECOND)).hasMessageContaining("damaged");

        String root = Notes.read(file, "SELECT rootpage FROM sqlite_schema WHERE name = 'note'")
                .get(0);
        Notes.wipePage(file, Long.parseLong(root));
        assertThatThrownBy(() -> DatabaseFile.open(file, FIRST)).hasMessageContaining("damaged");
    }

    @Test
    void inspectionFindsARowThatRefersToNothing() throws Exception {
        Notes.write(file, FIRST, "PRAGMA foreign_keys = OFF", "INSERT INTO tag VALUES (7)");
        assertThatThrownBy(() -> DatabaseFile.inspect(file, FIRST)).hasMessageContaining("a row of tag");
    }

    @Test
    void saysWhatIsInTheWay() throws Exception {
        assertThatThrownBy(() -> DatabaseFile.open(folder, FIRST)).hasMessageContaining("is a folder");
        Files.createFile(file);
        assertThatThrownBy(() -> DatabaseFile.open(file.resolve("inner.db"), FIRST))
                .hasMessageEndingWith(file + " is in the way");
    }

    private void assertRefusedAndUntouched(String reason) throws Exception {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> DatabaseFile.open(file, FIRST))
                .isInstanceOf(DatabaseFileException.class)
                .hasMessageContainingAll(file.toString(), reason)
                .hasMessageNotContaining("\n");
        assertThatThrownBy(() -> DatabaseFile.inspect(file, FIRST)).hasMessageContaining(reason);
        assertThat(Arrays.mismatch(Files.readAllBytes(file), before)).isEqualTo(-1);
    }
}
