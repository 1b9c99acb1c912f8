package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Patience;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar on hosts that are not like a developer's. Its environment names no locale, so that is C. */
@EnabledOnOs(OS.LINUX)
class HostIT {
    /** The shell spells the accent, since the locale of this test may lack it too. */
    private static final String ACCENT = "$(printf 'caf\\303\\251')";

    @AutoClose
    private final Discord discord = Discord.start().answerWithin(Patience.FOR_A_PROCESS);

    private final List<String> javaOptions = new ArrayList<>(JarProcess.QUICK_START);
    private final Map<String, String> environment =
            new HashMap<>(Map.of("DISCORD_TOKEN", discord.token(), "DISCORD_API_URL", discord.apiUrl()));

    @TempDir
    Path folder;

    @Test
    void restAndTheGatewayBothUseJavasProxyAndCheckTriesBoth() throws Exception {
        try (LoopbackProxy proxy = new LoopbackProxy()) {
            javaOptions.addAll(proxy.javaOptions());
            Run check = start("jar check").awaitExit();
            assertThat(check.out()).containsPattern("ok +gateway .*through the proxy");
            assertUsedForBoth(proxy, 2);

            try (JarProcess bot = start("jar")) {
                bot.awaitLog("Ready");
                assertThat(discord.user("ann")
                                .in(discord.server("Club").channel("general"))
                                .command("help")
                                .text())
                        .contains("Order and Chaos");
                // Two look-ups come before JDA's own requests.
                assertUsedForBoth(proxy, 3);
            }
        }
        assertThat(start("jar check").awaitExit().out()).containsPattern("FAIL +connection .*through the proxy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jar --database %s.db", "jar backup %s.db", "mkdir %1$s && cd %1$s && jar"})
    void anAccentThatTheLocaleLacksIsOneLine(String script) throws Exception {
        Run run = start(script.formatted(ACCENT)).awaitExit();

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("locale", "LC_ALL=C.UTF-8");
    }

    @Test
    void underTheRunScriptAnAccentWorksInAnyLocale() throws Exception {
        environment.put("RUN", Path.of("run").toAbsolutePath().toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("JAVA_OPTS", "-Djdk.net.hosts.file=" + JarProcess.HOSTS);
        try (JarProcess bot = start("exec \"$RUN\" --database " + ACCENT + ".db")) {
            bot.awaitLog("Ready");
            assertThat(start("test -s " + ACCENT + ".db").awaitExit().status()).isZero();
            bot.terminate();
        }
    }

    /** Missing; too full for the library; and taking a library that then does not load, as a noexec folder does. */
    @ParameterizedTest
    @ValueSource(
            strings = {"O=-Dorg.sqlite.tmpdir=missing", "ulimit -f 200", "O=-Dorg.sqlite.osinfo.architecture=ppc64"})
    void aTemporaryFolderThatSqliteCannotUseIsOneLineAndLeavesNoDatabase(String fault) throws Exception {
        Run run = start(fault + "; jar").awaitExit();

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("temporary folder", "-Dorg.sqlite.tmpdir=");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aStartWithTheTokenInDotEnvThatWaitsForLoginsStopsCleanly() throws Exception {
        Files.writeString(folder.resolve(".env"), "DISCORD_TOKEN=" + environment.remove("DISCORD_TOKEN") + "\n");
        discord.faults().leaveLogins(3, Duration.ofHours(5));
        try (JarProcess bot = start("jar")) {
            bot.awaitLog("Only 3 of the day's logins are left");

            assertThat(bot.terminate().err()).contains("Stopped").doesNotContain("\tat ", "without a clean stop");
            assertThat(discord.identifies()).isZero();
        }
    }

    private static void assertUsedForBoth(LoopbackProxy proxy, int restConnections) {
        assertThat(proxy.requests)
                .anyMatch(line -> line.startsWith("CONNECT"))
                .filteredOn(line -> line.contains(" http://"))
                .hasSizeGreaterThanOrEqualTo(restConnections);
        proxy.requests.clear();
    }

    /** Runs a shell script, in which {@code jar} becomes the program, with any option in {@code $O}. */
    private JarProcess start(String script) throws Exception {
        environment.put("PATH", System.getenv("PATH"));
        environment.put(
                "JAR", Path.of("target", "order-and-chaos.jar").toAbsolutePath().toString());
        environment.put(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
        environment.put("HOSTS", JarProcess.HOSTS.toString());
        String jar = "jar() { exec \"$JAVA\" \"-Djdk.net.hosts.file=$HOSTS\" -Djava.io.tmpdir=\"$TMP\" " + "'"
                + String.join("' '", javaOptions) + "' $O -jar \"$JAR\" \"$@\"; }; TMP=$PWD; ";
        return JarProcess.start(folder, environment, List.of("/bin/sh", "-c", jar + script));
    }
}
