package orderandchaos.discord.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orderandchaos.play.Refusal;
import org.junit.jupiter.api.Test;

/** Holds the bundle and the code together, also for wording that no other test happens to show. */
class MessagesTest {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("messages", Locale.ROOT);

    @Test
    void everyPatternIsValidAndHasNoPlainApostrophe() {
        for (int count : List.of(0, 1, 2, 1000)) {
            Object[] values = Collections.nCopies(10, count).toArray();
            assertThat(BUNDLE.keySet())
                    .allSatisfy(key -> assertThat(MessageFormat.format(BUNDLE.getString(key), values))
                            .as(key)
                            .doesNotContain("'", "{", "}"));
        }
        assertThat(BUNDLE.keySet()).noneMatch(key -> BUNDLE.getString(key).contains("'"));
    }

    @Test
    void everyKeyThatTheCodeSpellsOutExists() throws IOException {
        List<String> keys = Pattern.compile("words(?:\\(\\))?\\s*\\.of\\(\\s*\"(\\w+\\.[\\w.]*\\w)\"\\s*[,)]")
                .matcher(source())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(keys)
                .hasSizeGreaterThan(100)
                .allMatch(key -> BUNDLE.containsKey(key)
                        || BUNDLE.keySet().stream().anyMatch(other -> other.startsWith(key + ".")));
    }

    @Test
    void everyRefusalIsWordedAndCanBeGiven() throws IOException {
        String source = source();

        assertThat(Refusal.Because.values())
                .allMatch(refusal -> BUNDLE.containsKey("refusal." + Text.lower(refusal)))
                .allMatch(refusal -> source.contains("Because." + refusal));
        assertThat(Refusal.Rate.values()).allMatch(rate -> BUNDLE.containsKey("too_often." + Text.lower(rate)));
        assertThat(Refusal.Quota.values()).allMatch(quota -> BUNDLE.containsKey("too_many." + Text.lower(quota)));
    }

    @Test
    void aNameCannotBreakOutOfItsLine() {
        assertThat(Text.escape("a\n# b\u202E*")).isEqualTo("a\\# b\\*");
    }

    private static String source() throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }
}
