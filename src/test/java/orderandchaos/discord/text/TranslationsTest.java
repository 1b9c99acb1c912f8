package orderandchaos.discord.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every translation to the English bundle. {@code WordingTest} holds whole messages to Discord's limits. */
class TranslationsTest {
    private static final Path FOLDER = Path.of("src/main/resources");
    private static final Map<String, String> ENGLISH = read(FOLDER.resolve("messages.properties"));

    /** What a translation must carry over: placeholders, commands, and the marks that open a heading or small print. */
    private static final Pattern FIXED = Pattern.compile("(?m)\\{\\d+|`/[a-z ]+`|^(-#|#+) ");

    static List<Path> bundles() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.getFileName().toString().startsWith("messages"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void itHasTheEnglishKeysAndPlaceholders(Path file) {
        Map<String, String> bundle = read(file);

        assertThat(bundle.keySet())
                .filteredOn(key -> !ENGLISH.containsKey(key))
                .as("unknown keys")
                .isEmpty();
        assertThat(ENGLISH.keySet())
                .filteredOn(key -> !bundle.containsKey(key))
                .as("missing keys")
                .isEmpty();
        assertThat(bundle.keySet())
                .filteredOn(key -> !fixedParts(bundle.get(key)).equals(fixedParts(ENGLISH.get(key))))
                .as("other placeholders, commands or headings")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyPatternCanBeFilledInAndHasBalancedMarkup(Path file) {
        assertThat(read(file)).allSatisfy((key, pattern) -> {
            assertThat(pattern).as(key).isNotBlank().doesNotContain("'");
            for (int count = 0; count < 4; count++) {
                String filled = new MessageFormat(pattern)
                        .format(Collections.nCopies(10, count).toArray());
                assertThat(filled).as(key).doesNotContain("{", "}");
                assertThat(filled.split("\\*\\*", -1).length % 2)
                        .as("bold in " + key)
                        .isOne();
            }
        });
    }

    /** A button takes 80 characters, and the description of a command 100. */
    @ParameterizedTest
    @MethodSource("bundles")
    void whatMayBeALabelOrADescriptionFits(Path file) {
        assertThat(read(file).entrySet())
                .filteredOn(entry -> entry.getValue().length() > (entry.getKey().startsWith("command.") ? 100 : 80))
                .map(Map.Entry::getKey)
                .filteredOn(key -> key.startsWith("command.")
                        || ENGLISH.getOrDefault(key, "").matches("[^{]{0,40}"))
                .isEmpty();
    }

    @Test
    void aMissingKeyOrLanguageFallsBackToEnglish() {
        assertThat(Wording.in(Locale.forLanguageTag("fi")).side(Side.CHAOS)).isEqualTo("Kaaos");
        assertThat(Wording.in(Locale.forLanguageTag("fi")).side(Side.ORDER)).isEqualTo("Order");
        assertThat(Wording.in(Locale.JAPANESE).side(Side.CHAOS)).isEqualTo("Chaos");
        assertThat(Wording.in(Locale.JAPANESE).language()).isEqualTo(Locale.ENGLISH);
    }

    private static Set<String> fixedParts(String pattern) {
        return FIXED.matcher(pattern).results().map(found -> found.group()).collect(Collectors.toSet());
    }

    private static Map<String, String> read(Path file) {
        try (Reader text = Files.newBufferedReader(file)) {
            Properties bundle = new Properties();
            bundle.load(text);
            return bundle.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, bundle::getProperty));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
