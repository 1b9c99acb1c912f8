package orderandchaos.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import orderandchaos.app.settings.HttpSettings;
import orderandchaos.app.settings.Settings;
import orderandchaos.app.settings.SettingsException;
import orderandchaos.app.settings.SettingsReader;
import orderandchaos.cli.shell.InputLines;
import orderandchaos.cli.shell.Shell;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.text.Contacts;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.event.Level;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;

class SettingsReaderTest {
    private static final Path SHIPPED = Path.of("config", "bot.yml");

    @TempDir
    Path home;

    private final Map<String, String> environment = new HashMap<>();
    private final StringWriter warnings = new StringWriter();

    @Test
    void theShippedFileHoldsTheDefaults() throws Exception {
        Settings defaults = new Settings(
                home.resolve("data/order-and-chaos.db"),
                DiscordSettings.DEFAULT,
                PlaySettings.DEFAULT,
                EngineSettings.DEFAULT,
                HttpSettings.DEFAULT,
                Level.INFO,
                new BackupSettings(Duration.ofDays(1), 7, null),
                Contacts.NONE);
        assertThat(read()).isEqualTo(defaults);
        write(Files.readString(SHIPPED));
        assertThat(read()).isEqualTo(defaults);
    }

    @Test
    void everyKeyReachesItsOwnField() throws Exception {
        write("""
                database: /srv/oac.db
                log-level: Debug
                http-port: "8080"
                http-address: ::1
                discord-api-url: http://rest_proxy:3000/api/v10/
                shards: 010
                games-per-player: 11
                challenges-per-player: 12
                commands-per-minute: 13 # a comment
                rated-games-per-pair-per-day: 14
                engine-threads: 15
                engine-table-mib: 16
                backup-every-hours: 17
                backups-kept: 18
                backup-folder: copies
                privacy-policy-url: https://example.org/privacy#bot
                report-problems-to: bot_owner@example.org
                """);
        assertThat(read())
                .isEqualTo(new Settings(
                        Path.of("/srv/oac.db"),
                        new DiscordSettings("", URI.create("http://rest_proxy:3000/api/v10"), 10),
                        new PlaySettings(11, 12, 13, 14, 15),
                        new EngineSettings(16),
                        new HttpSettings("::1", 8080),
                        Level.DEBUG,
                        new BackupSettings(Duration.ofHours(17), 18, home.resolve("copies")),
                        new Contacts(
                                Optional.of("https://example.org/privacy#bot"), Optional.of("bot_owner@example.org"))));
    }

    @Test
    void aFlagBeatsAVariableWhichBeatsTheFile() throws Exception {
        write("http-port: 1");
        environment.put("OAC_HTTP_PORT", "");
        assertThat(read().http().port()).isEqualTo(1);
        environment.put("OAC_HTTP_PORT", "\"2\"\r");
        assertThat(read().http().port()).isEqualTo(2);
        assertThat(read("--http-port", "3").http().port()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"DISCORD_API_URL", "OAC_DISCORD_API_URL"})
    void theApiUrlHasTwoVariables(String variable) {
        environment.put(variable, "http://127.0.0.1:1/api/v10");
        assertThat(read().discord().apiUrl()).hasToString("http://127.0.0.1:1/api/v10");
        assertThat(warnings.toString()).isEmpty();
    }

    @Test
    void onlyAPathThatTheCallerNamesIsRelativeToTheCaller() throws Exception {
        Path file = write("database: mine.db");
        assertThat(read().database()).isEqualTo(home.resolve("mine.db"));
        assertThat(read("--config", file.toString()).database()).isEqualTo(Path.of("mine.db"));
        environment.put("OAC_DATABASE", "other.db");
        assertThat(read().database()).isEqualTo(Path.of("other.db"));
        assertThat(read("--database=~/a.db").database()).isEqualTo(Path.of(System.getProperty("user.home"), "a.db"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAFileSavedOnWindows(String charset) throws Exception {
        Files.writeString(write(""), "\uFEFFshards: 2\r\n", Charset.forName(charset));
        assertThat(read().discord().shards()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# nothing\n", "---\n", "shards:\n", "shards: ~\n", "{}"})
    void aFileWithoutValuesChangesNothing(String text) throws Exception {
        Settings defaults = read();
        write(text);
        assertThat(read()).isEqualTo(defaults);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            http-prot: 1              | unknown key 'http-prot'. The keys are database, log-level, http-port,
            http-port: 65536          | http-port must be a whole number from 0 to 65535, not '65536'
            http-port: 80.5           | http-port must be a whole number
            games-per-player: 0       | games-per-player must be a whole number from 1 to
            log-level: loud           | log-level must be error, warn, info, debug or trace, not 'loud'
            http-address: 0.0.0.0:80  | http-address must be an address without a port
            discord-api-url: host/api | discord-api-url must be an http or https address
            discord-api-url: http://h:0 | discord-api-url must be an http or https address
            database: [a, b]          | database must be the path of a file, not a list
            database: *other          | database must be the path of a file, not a list, a section or an alias
            backups-kept: 0           | backups-kept must be a whole number from 1 to
            privacy-policy-url: ask   | privacy-policy-url must be an http or https address
            report-problems-to: a b   | report-problems-to must be an email address, or
            shards: 2                 | shards is set twice
            token: abc                | the token does not belong in this file
            http-port=80              | expected 'key: value'
            http-port:80              | expected 'key: value'
            `  http-port: 80`         | expected 'key: value'
            database: "open           | expected 'key: value'
            """)
    void aMistakeNamesTheFileTheLineAndWhatIsAllowed(String line, String message) throws Exception {
        Path file = write("shards: 1\n" + line + "\n\nengine-threads: 1\n");
        assertThatThrownBy(this::read)
                .isInstanceOf(SettingsException.class)
                .hasMessageStartingWith(file + ", line 2: " + message);
        assertThat(Run.in(home, environment, "", "bot").status()).isEqualTo(2);
    }

    @Test
    void aBadFlagOrVariableIsNamed() {
        environment.put("OAC_SHARDS", "many");
        assertThatThrownBy(this::read).hasMessage("OAC_SHARDS must be a whole number from 0 to 1000, not 'many'");
        assertThatThrownBy(() -> read("--shards=-1")).hasMessageStartingWith("--shards must be");
    }

    @Test
    void aMisspeltVariableIsPointedOut() {
        environment.put("OAC_DATABSE", "x.db");
        read();
        assertThat(warnings.toString()).startsWith("OAC_DATABSE is ignored");
    }

    @Test
    void refusesAFileThatCannotBeRead() throws Exception {
        assertThatThrownBy(() -> read("--config", "nowhere.yml")).hasMessage("nowhere.yml does not exist");
        assertThatThrownBy(() -> read("--config", home.toString())).hasMessageEndingWith("is a folder");
        Files.writeString(write(""), "database: é.db", ISO_8859_1);
        assertThatThrownBy(this::read).hasMessageEndingWith("save it as UTF-8");
        write("shards: 1\n\0");
        assertThatThrownBy(this::read).hasMessageContaining("line 2: there is a control character");
        write("\n".repeat(64 * 1024));
        read();
        write("\n".repeat(64 * 1024 + 1));
        assertThatThrownBy(this::read).hasMessageEndingWith("is larger than 64 KiB");
    }

    @Test
    void dotEnvComesBelowVariablesAndAboveTheFile() throws Exception {
        write("http-port: 1");
        Files.writeString(home.resolve(".env"), "OAC_HTTP_PORT=2\nOAC_SHARDS=\nOAC_DATABSE=x\n");
        environment.put("OAC_HTTP_PORT", "");
        assertThat(read().http().port()).isEqualTo(2);
        assertThat(warnings.toString()).startsWith("OAC_DATABSE is ignored");

        environment.put("OAC_HTTP_PORT", "3");
        assertThat(read().http().port()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OAC_DATABASE=my games/a#1.db\u00A0",
                "\uFEFFexport OAC_DATABASE = \"my games/a#1.db\" # mine\r\n",
                "OAC_DATABASE=old\nOAC_DATABASE: 'my games/a#1.db'\n#OAC_DATABASE=older",
                "OAC_DATABASE=my games/a#1.db # mine\nKEY=\"lines\nOAC_DATABASE=inside\n\"\nsome words",
                "DIR=games\nOAC_DATABASE=${WHOSE} $DIR/${UNSET:-a}#1.db"
            })
    void readsDotEnvAsComposeDoes(String text) throws Exception {
        environment.put("WHOSE", "my");
        Files.writeString(home.resolve(".env"), text);

        assertThat(read().database()).isEqualTo(home.resolve("my games/a#1.db"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"OAC_SHARDS=many", "OAC_SHARDS 2", "OAC_DATABASE=\"open", "OAC_DATABASE='a'b"})
    void aMistakeInDotEnvNamesItsLine(String line) throws Exception {
        Path file = Files.writeString(home.resolve(".env"), "# mine\n" + line);

        assertThatThrownBy(this::read).hasMessageStartingWith(file + ", line 2: OAC_");
    }

    @Test
    void dotEnvNeverSilentlyLeadsAwayFromTheGames() throws Exception {
        Path former = Files.createDirectory(home.resolve("data")).resolve("order-and-chaos.db");
        Files.writeString(former, "games");
        Files.writeString(home.resolve(".env"), "OAC_DATABASE=./data/order-and-chaos.db");
        read();
        assertThat(warnings.toString()).isEmpty();

        Files.writeString(home.resolve(".env"), "OAC_DATABASE=mine.db");
        assertThatThrownBy(this::read).hasMessageContainingAll("mine.db", former.toString(), "remove that line");

        Path mine = Files.writeString(home.resolve("mine.db"), "other games");
        assertThat(read().database()).isEqualTo(mine);
        assertThat(warnings.toString()).contains(former.toString());
    }

    private Path write(String text) throws Exception {
        Files.createDirectories(home.resolve("config"));
        return Files.writeString(home.resolve(SHIPPED), text);
    }

    private Settings read(String... flags) {
        PrintWriter err = new PrintWriter(warnings);
        Shell shell = new Shell(new InputLines(Reader.nullReader()), err, err, Ansi.OFF, environment, home);
        CommandSpec command = SettingsReader.withAllFlags(new AnyCommand());
        new CommandLine(command).parseArgs(flags);
        return Settings.from(shell.settings(command));
    }

    @CommandLine.Command
    private static final class AnyCommand {}
}
