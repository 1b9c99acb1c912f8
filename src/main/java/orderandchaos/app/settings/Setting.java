package orderandchaos.app.settings;

import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import org.slf4j.event.Level;

/**
 * One key of the settings file, which is also a flag and an environment variable.
 *
 * @param allowed completes "must be ..."
 * @param parser throws {@link IllegalArgumentException} for text that is not allowed
 */
record Setting<T>(String key, T byDefault, String allowed, Function<String, T> parser) {
    static final String VARIABLE_PREFIX = "OAC_";
    private static final int LAST_PORT = 65_535;
    private static final String LINK = "(?=.{1,300}$)https?://[^\\p{C}\\p{Z}<>]+";
    private static final String EMAIL = "[\\w.+-]{1,64}@[\\w.-]{1,200}";

    static final Setting<Path> DATABASE =
            new Setting<>("database", Path.of("data", "order-and-chaos.db"), "the path of a file", Setting::path);
    static final Setting<Integer> BACKUP_EVERY_HOURS =
            number("backup-every-hours", (int) BackupSettings.DEFAULT.every().toHours(), 0, 24 * 365);
    static final Setting<Integer> BACKUPS_KEPT = number("backups-kept", BackupSettings.DEFAULT.kept(), 1, 10_000);
    static final Setting<Optional<Path>> BACKUP_FOLDER =
            new Setting<>("backup-folder", Optional.empty(), "the path of a folder", text -> Optional.of(path(text)));
    static final Setting<Optional<String>> PRIVACY_POLICY_URL = new Setting<>(
            "privacy-policy-url",
            Optional.empty(),
            "an http or https address of up to 300 characters",
            text -> Optional.of(matching(text, LINK)));
    static final Setting<Optional<String>> REPORT_PROBLEMS_TO = new Setting<>(
            "report-problems-to",
            Optional.empty(),
            "an email address, or an http or https address of up to 300 characters",
            text -> Optional.of(matching(text, LINK + "|" + EMAIL)));
    static final Setting<Level> LOG_LEVEL = new Setting<>(
            "log-level",
            Level.INFO,
            "error, warn, info, debug or trace",
            text -> Level.valueOf(text.toUpperCase(Locale.ROOT)));
    static final Setting<Integer> HTTP_PORT = number("http-port", HttpSettings.DEFAULT.port(), 0, LAST_PORT);
    static final Setting<String> HTTP_ADDRESS = new Setting<>(
            "http-address",
            HttpSettings.DEFAULT.address(),
            "an address without a port, such as 127.0.0.1 or 0.0.0.0",
            text -> matching(text, "[\\w.-]+|[\\p{XDigit}.]*:[\\p{XDigit}.]*:[\\p{XDigit}.:]*"));
    static final Setting<Optional<URI>> DISCORD_API_URL = new Setting<>(
            "discord-api-url",
            Optional.empty(),
            "an http or https address, such as http://127.0.0.1:3000/api/v10",
            text -> Optional.of(url(text)));
    static final Setting<Integer> SHARDS = number("shards", DiscordSettings.DEFAULT.shards(), 0, 1000);
    static final Setting<Integer> GAMES_PER_PLAYER = limit("games-per-player", PlaySettings.DEFAULT.gamesPerPlayer());
    static final Setting<Integer> CHALLENGES_PER_PLAYER =
            limit("challenges-per-player", PlaySettings.DEFAULT.challengesPerPlayer());
    static final Setting<Integer> COMMANDS_PER_MINUTE =
            limit("commands-per-minute", PlaySettings.DEFAULT.commandsPerMinute());
    static final Setting<Integer> RATED_GAMES_PER_PAIR_PER_DAY =
            limit("rated-games-per-pair-per-day", PlaySettings.DEFAULT.ratedGamesPerPairPerDay());
    static final Setting<Integer> ENGINE_THREADS =
            number("engine-threads", PlaySettings.DEFAULT.engineThreads(), 1, 64);
    static final Setting<Integer> ENGINE_TABLE_MIB =
            number("engine-table-mib", EngineSettings.DEFAULT.tableMib(), 1, 4096);

    static final List<Setting<?>> ALL = List.of(
            DATABASE,
            LOG_LEVEL,
            HTTP_PORT,
            HTTP_ADDRESS,
            DISCORD_API_URL,
            SHARDS,
            GAMES_PER_PLAYER,
            CHALLENGES_PER_PLAYER,
            COMMANDS_PER_MINUTE,
            RATED_GAMES_PER_PAIR_PER_DAY,
            ENGINE_THREADS,
            ENGINE_TABLE_MIB,
            BACKUP_EVERY_HOURS,
            BACKUPS_KEPT,
            BACKUP_FOLDER,
            PRIVACY_POLICY_URL,
            REPORT_PROBLEMS_TO);

    /** A value as it was written, and where, such as {@code bot.yml, line 3: shards}. */
    record Written(String text, String origin) {}

    static boolean isVariable(String name) {
        return ALL.stream().anyMatch(setting -> setting.variables().contains(name));
    }

    String flag() {
        return "--" + key;
    }

    /** The key's environment variables, strongest first. */
    List<String> variables() {
        String name = key.toUpperCase(Locale.ROOT).replace('-', '_');
        return name.startsWith("DISCORD_") ? List.of(name, VARIABLE_PREFIX + name) : List.of(VARIABLE_PREFIX + name);
    }

    T parse(Written value) {
        try {
            return parser.apply(value.text().strip());
        } catch (InvalidPathException e) {
            throw new SettingsException(
                    value.origin() + ": " + SettingsException.of(e).getMessage());
        } catch (IllegalArgumentException e) {
            throw new SettingsException(value.origin() + " must be " + allowed + ", not " + quote(value.text()));
        }
    }

    /** Quotes a value for a message, cut short in case it is a token that was pasted in the wrong place. */
    static String quote(String text) {
        String shown = text.strip().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
        return "'" + (shown.length() > 30 ? shown.substring(0, 24) + "..." : shown) + "'";
    }

    private static Setting<Integer> limit(String key, int byDefault) {
        return number(key, byDefault, 1, 1_000_000_000);
    }

    private static Setting<Integer> number(String key, int byDefault, int least, int most) {
        return new Setting<>(key, byDefault, "a whole number from " + least + " to " + most, text -> {
            int number = Integer.parseInt(text);
            require(number >= least && number <= most);
            return number;
        });
    }

    private static Path path(String text) {
        return expandHome(matching(text, "\\P{Cc}+"));
    }

    /** Expands a leading {@code ~/}, since no shell has done so for a file or a variable. */
    static Path expandHome(String text) {
        return text.startsWith("~/") ? Path.of(System.getProperty("user.home"), text.substring(2)) : Path.of(text);
    }

    private static URI url(String text) {
        URI url = URI.create(matching(text, "https?://[^/?#@][^?#@]*").replaceAll("/+$", ""));
        // URI takes a host name with an underscore, as containers have, for an opaque authority.
        require(url.getAuthority().matches("([\\w.-]+|\\[.+])(:[1-9]\\d{0,4})?") && url.getPort() <= LAST_PORT);
        return url;
    }

    private static String matching(String text, String pattern) {
        require(text.matches(pattern));
        return text;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }
}
