package orderandchaos.cli.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the bot token. It is never a flag or a key, which {@code ps} or a commit would give away. */
public final class Token {
    private static final String HOW_TO_GET_ONE = """
            No Discord token is set. To get one:
              1. Open https://discord.com/developers/applications and choose New Application.
              2. On its Bot page, choose Reset Token and copy the token.
              3. Start the bot with DISCORD_TOKEN=the-token ./run, or name a file in DISCORD_TOKEN_FILE.
            To try the game in this terminal, without Discord: ./run play""";

    private static final String PADDING = "[\\s\\h\\uFEFF\\u200B\"'`\\u2018\\u2019\\u201C\\u201D]";
    private static final Pattern PASTED =
            Pattern.compile(PADDING + "*+(?:(?i:Bot)" + PADDING + "++)?([\\p{Graph}&&[^\"'`]]*+)" + PADDING + "*+");
    private static final Pattern LOOKALIKE = Pattern.compile("[\\w-]{23,}+\\.[\\w-]{6,7}\\.[\\w-]{27,}");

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
        return required(bare(TextFile.read(Path.of(file), name), name), name + " is empty");
    }

    /** For a message that repeats what the owner typed. */
    public static String hideIn(String message) {
        return LOOKALIKE.matcher(message).replaceAll("(a token)");
    }

    private static String bare(String pasted, String origin) {
        Matcher matcher = PASTED.matcher(pasted);
        if (!matcher.matches()) {
            throw new SettingsException(origin + " must hold the token alone: one word of ASCII. Copy it again.");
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
