package orderandchaos.app.settings;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import orderandchaos.app.settings.Setting.Written;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.scanner.ScannerException;

/**
 * Reads flat YAML. Values stay text, so that they mean just what they would as a flag or a variable, and YAML's own
 * guesses (010 is 8, no is false) never apply.
 */
final class SettingsFile {
    private static final List<String> KEYS =
            Setting.ALL.stream().map(Setting::key).toList();

    private final String name;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, Written> values = new HashMap<>();

    private SettingsFile(String name) {
        this.name = name;
    }

    /** The values by key. A key without a value is left out. */
    static Map<String, Written> read(Path path) {
        return parse(TextFile.read(path, path.toString()), path.toString());
    }

    static Map<String, Written> parse(String text, String name) {
        SettingsFile file = new SettingsFile(name);
        try (YAMLParser parser = new YAMLFactory().createParser(text)) {
            while (parser.nextToken() != null) {
                file.readDocument(parser);
            }
        } catch (IOException e) {
            throw file.notYaml(e, text);
        }
        return Map.copyOf(file.values);
    }

    private void readDocument(YAMLParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                readEntry(parser);
            }
        } else if (!isBlank(parser)) {
            throw notYaml(parser.currentTokenLocation().getLineNr());
        }
    }

    private void readEntry(YAMLParser parser) throws IOException {
        String key = parser.currentName();
        String place = place(parser.currentTokenLocation().getLineNr());
        if (key.toLowerCase(Locale.ROOT).endsWith("token")) {
            throw new SettingsException(
                    place + "the token does not belong in this file. Set DISCORD_TOKEN or DISCORD_TOKEN_FILE.");
        }
        if (!KEYS.contains(key)) {
            throw new SettingsException(
                    place + "unknown key " + Setting.quote(key) + ". The keys are " + String.join(", ", KEYS) + ".");
        }
        if (!seen.add(key)) {
            throw new SettingsException(place + key + " is set twice");
        }
        if (!parser.nextToken().isScalarValue() || parser.isCurrentAlias()) {
            throw new SettingsException(place + key + " must be "
                    + Setting.ALL.get(KEYS.indexOf(key)).allowed() + ", not a list, a section or an alias");
        }
        if (!isBlank(parser)) {
            values.put(key, new Written(parser.getText(), place + key));
        }
    }

    private static boolean isBlank(YAMLParser parser) throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NULL || parser.getText().isBlank();
    }

    /** Words a syntax error. The parser's own message is not shown, since it quotes a line that might hold the token. */
    private SettingsException notYaml(IOException failure, String text) {
        if (failure.getCause() instanceof MarkedYAMLException syntax) {
            // The scanner notices a missing quote or colon lines later, and its context is where that began.
            boolean inOneValue = syntax instanceof ScannerException && syntax.getContextMark() != null;
            return notYaml((inOneValue ? syntax.getContextMark() : syntax.getProblemMark()).getLine() + 1);
        }
        if (failure.getCause() instanceof ReaderException unprintable) {
            long line = text.substring(0, text.indexOf(unprintable.getCodePoint()) + 1)
                    .lines()
                    .count();
            return new SettingsException(place(line) + "there is a control character; save the file as UTF-8 text");
        }
        return new SettingsException(name + ": expected 'key: value', one to a line");
    }

    private SettingsException notYaml(int line) {
        return new SettingsException(
                place(line) + "expected 'key: value', with a space after the colon, no indent and paired quotes");
    }

    private String place(long line) {
        return name + ", line " + line + ": ";
    }
}
