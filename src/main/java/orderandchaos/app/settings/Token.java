package orderandchaos.app.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orderandchaos.app.settings.Setting.Written;

/** Finds the bot token. It is never a flag or a key, which {@code ps} or a commit would give away. */
public final class Token {
    private static final String HOW_TO_GET_ONE = """
            No Discord token is set. To get one:
              1. Open https://discord.com/developers/applications and choose New Application.
              2. On its Bot page, choose Reset Token and copy the token.
              3. Start the bot with DISCORD_TOKEN=the-token ./run, or name a file in DISCORD_TOKEN_FILE.
            To try the game in this terminal, without Discord: ./run play""";

    /** Spaces, invisible characters and quotes. */
    private static final String PADDING = "[\\s\\h\\p{Cf}\"'`\\u2018\\u2019\\u201C\\u201D]";

    private static final Pattern PASTED =
            Pattern.compile(PADDING + "*+(?:(?i:Bot)" + PADDING + "++)?([\\p{Graph}&&[^\"'`=]]*+)" + PADDING + "*+");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?m)^[\\h\\p{Cf}]*+(?:export\\h++)?DISCORD_TOKEN\\h*+[=:]([^#\\v]*+)");

    /** The bot's token and an interaction's by their shapes, and any token by what stands before it. */
    private static final Pattern LOOKALIKE = Pattern.compile(String.join(
            "|",
            "(?<![\\w-])[\\w-]{23,}+\\.[\\w-]{6,7}\\.[\\w-]{27,}",
            "aW50ZXJhY3Rpb246[\\w-]++",
            "(?<before>(?:webhooks|interactions)/\\d++/|token\\\\?\"\\h*+:\\h*+\\\\?\"|(?:token|Token)=)[\\w.-]++"));

    private Token() {}

    /** The token without the quotes, spaces or "Bot " that were pasted with it. */
    static String read(Map<String, String> environment) {
        String token = bare(environment.getOrDefault("DISCORD_TOKEN", ""), "DISCORD_TOKEN");
        String file = environment.getOrDefault("DISCORD_TOKEN_FILE", "").strip();
        if (file.isEmpty()) {
            return required(token, HOW_TO_GET_ONE);
        }
        if (!token.isEmpty()) {
            throw new SettingsException("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Unset one of them.");
        }
        // The path is not shown, in case it is the token itself.
        String name = "The file named by DISCORD_TOKEN_FILE";
        String text = TextFile.read(Setting.expandHome(file), name);
        return required(bare(assigned(text).orElse(text), name), name + " is empty");
    }

    /** As {@link #read(Map)}, but if neither variable is set, from the file of variables that Compose reads. */
    static String read(Map<String, String> environment, Path dotEnv) {
        boolean unset = Stream.of("DISCORD_TOKEN", "DISCORD_TOKEN_FILE")
                .allMatch(name -> environment.getOrDefault(name, "").isBlank());
        if (!unset) {
            return read(environment);
        }
        Map<String, Written> lines = DotEnv.read(dotEnv, environment);
        Written none = new Written("", "");
        String token = bare(lines.getOrDefault("DISCORD_TOKEN", none).text(), "DISCORD_TOKEN in " + dotEnv);
        String file = lines.getOrDefault("DISCORD_TOKEN_FILE", none).text();
        return token.isEmpty() && !file.isBlank()
                ? read(Map.of(
                        "DISCORD_TOKEN_FILE",
                        dotEnv.resolveSibling(Setting.expandHome(file)).toString()))
                : required(token, HOW_TO_GET_ONE);
    }

    /** For the log, and for a message that repeats what the owner typed. */
    public static String hideIn(String message) {
        return LOOKALIKE.matcher(message).replaceAll("${before}(a token)");
    }

    /** The value of the last line that sets {@code DISCORD_TOKEN}. */
    private static Optional<String> assigned(String text) {
        return ASSIGNMENT.matcher(text).results().map(line -> line.group(1)).reduce((earlier, later) -> later);
    }

    private static String bare(String pasted, String origin) {
        Matcher matcher = PASTED.matcher(pasted);
        if (!matcher.matches()) {
            throw new SettingsException(
                    origin
                            + " must hold the token alone: one word of ASCII, or in a file a line DISCORD_TOKEN=the-token. Copy it again.");
        }
        return matcher.group(1);
    }

    private static String required(String token, String otherwise) {
        if (token.isEmpty()) {
            throw new SettingsException(otherwise);
        }
        return token;
    }
}
