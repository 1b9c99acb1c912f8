package orderandchaos.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final Path SHIPPED = Path.of("config", "bot.yml");

    @Test
    void theShippedFileListsEveryKey() throws Exception {
        assertThat(Files.readAllLines(SHIPPED))
                .filteredOn(line -> line.matches("[^#].*"))
                .map(line -> line.substring(0, line.indexOf(':')))
                .isEqualTo(Setting.ALL.stream().map(Setting::key).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void keepsAnAccentInAFileSavedOnWindows(String charset, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("bot.yml");
        Files.writeString(file, "\uFEFFshards: 2\r\n\r\ndatabase: é.db\r\n", Charset.forName(charset));
        assertThat(SettingsFile.read(file).get("database").text()).isEqualTo("é.db");
    }

    @Test
    void refusesATableThatTheHeapCannotHold() {
        assertThat(SettingsReader.engine(64, 185).tableMib()).isEqualTo(64);
        assertThatThrownBy(() -> SettingsReader.engine(128, 185)).hasMessageEndingWith("JAVA_OPTS=-Xmx290m.");
    }

    @Test
    void anyMangledFileIsReadOrRefusedInOneLine() throws Exception {
        String shipped = Files.readString(SHIPPED).replaceAll("#.*\n", "");
        String[] pieces = ("\n|\r|\t| |:|: |- |? |#|\"|'|[|]|{|}|&a |*a|!!binary |!!int |!x |>|%|\\|---\n|...\n|\0"
                        + "|\u2028|\uFEFF|é|\uD83D\uDE00|-|9999999999|.|/|~|<<: |http://|\"\\U|\"\\x")
                .split("\\|", -1);
        Random random = new Random(1981);
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(shipped);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextBoolean()
                        ? random.nextInt(text.length())
                        : text.indexOf(" ", random.nextInt(99)) + 1;
                text.replace(at, at + random.nextInt(3), pieces[random.nextInt(pieces.length)]);
            }
            try {
                Map<String, Setting.Written> values = SettingsFile.parse(text.toString(), "bot.yml");
                Setting.ALL.stream()
                        .filter(setting -> values.containsKey(setting.key()))
                        .forEach(setting -> setting.parse(values.get(setting.key())));
            } catch (SettingsException e) {
                assertThat(e.getMessage()).as("%s", text).startsWith("bot.yml").hasLineCount(1);
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 2950);
    }
}
