package orderandchaos.app.settings;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import orderandchaos.app.settings.Setting.Written;

/** Reads a file of variables as Compose does. Other programs share it, so only a bad line of the bot's own is refused. */
final class DotEnv {
    /** A name, and if it is assigned: a value in single quotes, in double quotes, or bare. */
    private static final Pattern ENTRY = Pattern.compile("(?m)^[\\h\\p{Cf}]*+(?:export\\h++)?(\\w++)\\h*+"
            + "(?:[=:]\\h*+(?:'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\")?)?(.*)");

    /** What may follow a value: spaces, and a comment. */
    private static final Pattern COMMENT = Pattern.compile("(^|\\h++)#.*|\\h++$");

    /** {@code $$}, {@code $NAME}, {@code ${NAME}} or {@code ${NAME:-default}}. */
    private static final Pattern REFERENCE = Pattern.compile("\\$(?:\\$|(\\w++)|\\{(\\w++)(?::?-([^}]*+))?})");

    private final Map<String, String> environment;
    private final Map<String, Written> values = new HashMap<>();

    private DotEnv(Map<String, String> environment) {
        this.environment = environment;
    }

    /** The values by variable, of which the last counts; none if there is no such file. */
    static Map<String, Written> read(Path path, Map<String, String> environment) {
        DotEnv file = new DotEnv(environment);
        if (Files.isRegularFile(path)) {
            String text = TextFile.read(path, path.toString());
            ENTRY.matcher(text).results().forEach(entry -> {
                long line = text.substring(0, entry.end(1)).lines().count();
                file.add(
                        entry,
                        text.substring(entry.end(1), entry.start(4)),
                        path + ", line " + line + ": " + entry.group(1));
            });
        }
        return Map.copyOf(file.values);
    }

    private void add(MatchResult entry, String assignment, String origin) {
        String rest = COMMENT.matcher(entry.group(4)).replaceFirst("");
        boolean quoted = entry.group(2) != null || entry.group(3) != null;
        boolean malformed = !rest.isEmpty() && (quoted || assignment.isBlank() || rest.matches("[\"'].*"));
        if (malformed && Setting.isVariable(entry.group(1))) {
            throw new SettingsException(origin + " must be followed by =value, with paired quotes or none");
        }
        String value = entry.group(2) != null
                ? entry.group(2)
                : expand(quoted ? entry.group(3).replaceAll("\\\\([\"\\\\])", "$1") : rest);
        values.put(entry.group(1), new Written(value, origin));
    }

    private String expand(String text) {
        return REFERENCE.matcher(text).replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference)));
    }

    private String valueOf(MatchResult reference) {
        if (reference.group().equals("$$")) {
            return "$";
        }
        String name = requireNonNullElse(reference.group(1), reference.group(2));
        Written earlier = values.get(name);
        String value = environment.getOrDefault(name, earlier == null ? "" : earlier.text());
        return value.isEmpty() ? requireNonNullElse(reference.group(3), "") : value;
    }
}
