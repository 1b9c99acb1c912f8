package orderandchaos.cli;

import static orderandchaos.cli.Loopback.ask;
import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Message;
import orderandchaos.standin.Patience;
import orderandchaos.standin.User;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar as an owner runs it: outside the checkout, with no settings file. */
class ProcessIT {
    private static final int STOPPED_BY_SIGTERM = 143;

    @AutoClose
    private final Discord discord = Discord.start().answerWithin(Patience.FOR_A_PROCESS);

    @TempDir
    Path folder;

    @Test
    void withoutATokenItSaysHowToGetOne() throws Exception {
        Run run = start("").awaitExit();
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .startsWith("No Discord token")
                .contains("./run play")
                .hasLineCount(5);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aWrongTokenIsOneLine() throws Exception {
        Run run = start("wrong-secret", "--log-level", "warn").awaitExit();
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("rejected the token").doesNotContain("wrong-secret");
    }

    @Test
    void aDamagedDatabaseIsOneLine() throws Exception {
        Path damaged = Files.writeString(folder.resolve("damaged.db"), "not a database");
        Run run = start(discord.token(), "--database", "damaged.db").awaitExit();
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).startsWith("damaged.db is damaged");
        assertThat(damaged).hasContent("not a database");
    }

    @Test
    void healthFollowsTheGatewayAndSigtermStopsCleanly() throws Exception {
        int port = Loopback.freePort();
        String pasted = " \"Bot " + discord.token() + "\"\r";
        try (JarProcess bot = start(pasted, "--http-port", String.valueOf(port), "--log-level", "trace")) {
            bot.awaitLog("Ready");
            awaitHealth(port, 200);
            discord.faults().holdGateway();
            awaitHealth(port, 503);
            discord.faults().restoreGateway();
            awaitHealth(port, 200);
            assertThat(ask("GET", port, "/metrics").body()).contains("jvm_memory_used_bytes");

            Run run = bot.terminate();
            assertThat(run.status()).isEqualTo(STOPPED_BY_SIGTERM);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("Stopped", "oauth2/authorize").doesNotContain(discord.token(), "\tat ");
            assertThat(folder.resolve("data/order-and-chaos.db")).exists();
            assertThat(folder.resolve("data/order-and-chaos.db-wal")).doesNotExist();
        }
    }

    @Test
    void aRunningBotAllowsABackupButNoSecondBotAndTheBackupCarriesOnItsGame() throws Exception {
        User ann = discord.user("ann");
        User bob = discord.user("bob");
        Channel general = discord.server("Club").channel("general");
        Message board;
        try (JarProcess bot = start(discord.token())) {
            bot.awaitLog("Ready");
            board = ann.in(general)
                    .command("challenge", "opponent", bob, "side", "order")
                    .message();
            bob.click(board, "Accept");
            ann.in(general).command("move", "cell", "c3", "symbol", "X");

            assertThat(start("", "backup", "copy.db").awaitExit().status()).isZero();
            for (Run refused : new Run[] {
                start(discord.token()).awaitExit(),
                start("", "restore", "copy.db").awaitExit()
            }) {
                assertThat(refused.status()).isEqualTo(1);
                assertThat(refused.err()).hasLineCount(1).contains("another running bot");
            }
            assertThat(discord.identifies()).isEqualTo(1);
        }

        assertThat(start("", "restore", "copy.db").awaitExit().out()).contains("replaced-1", "Restored");
        try (JarProcess bot = start(discord.token())) {
            bot.awaitLog("Ready");
            bob.choose(board, "O");
            bob.click(board, "D4");
            await().atMost(Patience.FOR_A_PROCESS)
                    .untilAsserted(() -> assertThat(board.text()).contains("Move 3", "D4"));
        }
    }

    @Test
    void underTheRunScriptItsLibrariesComeFromTheArchiveThatTheBuildWrote() throws Exception {
        Map<String, String> environment = Map.of(
                "DISCORD_TOKEN", discord.token(),
                "DISCORD_API_URL", discord.apiUrl(),
                "OAC_DATABASE", "bot.db",
                "PATH", System.getenv("PATH"),
                "JAVA_HOME", System.getProperty("java.home"),
                "JAVA_OPTS", "-Xlog:class+load:file=classes.txt -Djdk.net.hosts.file=" + JarProcess.HOSTS);
        try (JarProcess bot = JarProcess.start(
                folder, environment, List.of(Path.of("run").toAbsolutePath().toString()))) {
            bot.awaitLog("Ready");
            bot.terminate();
        }
        assertThat(Files.readAllLines(folder.resolve("classes.txt")))
                .filteredOn(line -> line.matches(".*\\.(Flyway|LoggerContext|DefaultShardManager|Wiring) source.*"))
                .hasSize(4)
                .allMatch(line -> line.contains("shared objects file"));
    }

    @Test
    void aTokenThatIsResetWhileItRunsEndsItWithTheCause() throws Exception {
        try (JarProcess bot = start(discord.token())) {
            bot.awaitLog("Ready");
            discord.faults().revokeToken();
            Run run = bot.awaitExit();
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("rejected the token");
            assertThat(folder.resolve("data/order-and-chaos.db-wal")).doesNotExist();
        }
    }

    private static void awaitHealth(int port, int status) {
        await().atMost(Patience.FOR_A_PROCESS)
                .until(() -> ask("GET", port, "/healthz").statusCode() == status);
    }

    private JarProcess start(String token, String... args) throws Exception {
        return JarProcess.start(folder, Map.of("DISCORD_TOKEN", token, "DISCORD_API_URL", discord.apiUrl()), args);
    }
}
