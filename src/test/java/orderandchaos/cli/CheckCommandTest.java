package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.standin.Discord;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @AutoClose
    private final Discord discord = Discord.start();

    @TempDir
    Path home;

    @Test
    void aGoodSetUpPassesWithoutConnectingOrCreatingAnything() {
        Run run = check(
                discord.token(),
                "--privacy-policy-url",
                "https://example.com/privacy",
                "--report-problems-to",
                "owner@example.com");
        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).hasSize(8).allMatch(line -> line.startsWith("ok "));
        assertThat(run.out())
                .contains(
                        "will be created", "client_id=" + discord.application().id())
                .doesNotContain(discord.token());
        assertThat(discord.identifies()).isZero();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void notesEachContactThatIsUnset() {
        Run run = check(discord.token());

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("note +contacts +privacy-policy-url")
                .containsPattern("note +contacts +report-problems-to");
    }

    @Test
    void inspectsADatabaseThatABotIsUsing() {
        try (DatabaseFile unused = DatabaseFile.open(home.resolve("data/order-and-chaos.db"))) {
            assertThat(check(discord.token()).out()).containsPattern("ok +database .* is sound, at schema [1-9]");
        }
    }

    @Test
    void warnsOnceOfADatabaseThatIsLeftBehind() throws Exception {
        DatabaseFile.open(home.resolve("data/order-and-chaos.db")).close();
        DatabaseFile.open(home.resolve("other.db")).close();
        Files.writeString(home.resolve(".env"), "OAC_DATABASE=other.db");

        assertThat(check(discord.token()).err()).containsOnlyOnce("there is a database at");
    }

    @Test
    void showsEveryProblemInOneRun() throws Exception {
        Path damaged = Files.writeString(home.resolve("damaged.db"), "not a database");
        discord.application().userInstall(false).interactionsEndpointUrl("https://example.com/hook");
        Run run = check(discord.token(), "--database", damaged.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out())
                .containsPattern("FAIL +database .* is damaged")
                .containsPattern("FAIL +endpoint .*https://example.com/hook")
                .containsPattern("note +install .*User Install");
    }

    @Test
    void aDatabaseThatCannotBeCreatedIsAFailure() throws Exception {
        Files.createFile(home.resolve("data"));
        Run run = check(discord.token());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("FAIL +database .* to be a folder");
    }

    @Test
    void aBackupFolderThatCannotBeWrittenIsAFailureUnlessBackupsAreOff() throws Exception {
        Files.createFile(Files.createDirectory(home.resolve("data")).resolve("backups"));

        Run run = check(discord.token());

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("FAIL +backups .* to be a folder");
        assertThat(check(discord.token(), "--backup-every-hours", "0").status()).isZero();
    }

    @Test
    void tellsAMissingTokenFromAWrongOne() {
        assertThat(check("").out())
                .containsPattern("FAIL +token +No Discord token")
                .contains("ok    database");
        Run wrong = check("wrong-secret");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.out()).containsPattern("FAIL +token .*Discord").doesNotContain("No Discord", "wrong-secret");
    }

    @Test
    void aBadSettingIsNamed() {
        Run run = check(discord.token(), "--shards", "many");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).containsPattern("FAIL +settings +--shards must be");
    }

    @Test
    void aGatewayThatCannotBeReachedIsAFailureThoughRestWorks() {
        discord.faults().refuseGateway();
        Run run = check(discord.token());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("ok +token")
                .containsPattern("FAIL +connection +Cannot reach the gateway");
    }

    @Test
    void notesThatFewLoginsAreLeft() {
        discord.faults().leaveLogins(40, Duration.ofHours(3));
        assertThat(check(discord.token()).out()).containsPattern("note +logins +only 40 are left");
    }

    private Run check(String token, String... flags) {
        String[] args = Stream.concat(Stream.of("check"), Stream.of(flags)).toArray(String[]::new);
        return Run.in(home, Map.of("DISCORD_TOKEN", token, "DISCORD_API_URL", discord.apiUrl()), "", args);
    }
}
