package orderandchaos.app.settings;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.app.settings.Setting.Written;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.text.Contacts;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import org.slf4j.event.Level;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Finds each setting in a flag, else the environment, else {@code .env}, else the file, else its default. */
public final class SettingsReader {
    private static final String CONFIG_FLAG = "--config";
    private static final Path DEFAULT_FILE = Path.of("config", "bot.yml");
    private static final String DOT_ENV = ".env";
    /** The least that the bot needs of the heap beside the engine's table. */
    private static final int OTHER_HEAP_MIB = 16;

    /** As {@code config/jvm.options} has it. */
    private static final int YOUNG_HEAP_MIB = 64;

    private final Map<String, String> environment;
    private final Path home;
    private final ParseResult flags;
    private final Map<String, Written> dotEnv;
    private final Map<String, Written> file;
    private final PrintWriter warnings;

    /**
     * Reads the file, which may be missing unless a flag names it.
     *
     * @param home the folder that holds the default settings file and database
     */
    public SettingsReader(CommandSpec command, Map<String, String> environment, Path home, PrintWriter warnings) {
        this.environment = environment;
        this.home = home;
        this.warnings = warnings;
        this.dotEnv = DotEnv.read(home.resolve(DOT_ENV), environment);
        this.flags = command.commandLine().getParseResult();
        Path path = flags.matchedOptionValue(CONFIG_FLAG, home.resolve(DEFAULT_FILE));
        this.file = flags.hasMatchedOption(CONFIG_FLAG) || Files.exists(path) ? SettingsFile.read(path) : Map.of();
        warnOfUnknownVariables();
    }

    /** The command with {@code --config}, and a flag for every setting. */
    public static CommandSpec withAllFlags(Object command) {
        return withFlags(command, Setting.ALL);
    }

    /** The command with {@code --config} and {@code --database}. */
    public static CommandSpec withDatabaseFlag(Object command) {
        return withFlags(command, List.of(Setting.DATABASE));
    }

    private static CommandSpec withFlags(Object command, List<Setting<?>> settings) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        spec.addOption(OptionSpec.builder(CONFIG_FLAG)
                .type(Path.class)
                .paramLabel("FILE")
                .description("The settings file, instead of " + DEFAULT_FILE + ", which explains each key.")
                .build());
        for (Setting<?> setting : settings) {
            spec.addOption(OptionSpec.builder(setting.flag())
                    .type(String.class)
                    .paramLabel("VALUE")
                    .description("Takes " + setting.allowed() + ".")
                    .build());
        }
        return spec;
    }

    public String token() {
        return Token.read(environment, home.resolve(DOT_ENV));
    }

    public Path database() {
        Path database = located(Setting.DATABASE, get(Setting.DATABASE));
        if (override(Setting.DATABASE).isEmpty()) {
            inDotEnv(Setting.DATABASE).ifPresent(line -> requireNoGamesLeftBehind(database, line));
        }
        return database;
    }

    /** Up to 2.0.0 the settings in {@code .env} were not read, so the games may be in the database that applies without them. */
    private void requireNoGamesLeftBehind(Path database, Written line) {
        Path fromFile = inFile(Setting.DATABASE);
        Path former = isInNamedFile(Setting.DATABASE) ? fromFile : home.resolve(fromFile);
        if (former.toFile().length() == 0 || isSameFile(former, database)) {
            return;
        }
        String both = line.origin() + " names " + database + ", but there is a database at " + former
                + ", which earlier releases opened instead. To go on with its games, remove that line.";
        if (database.toFile().length() == 0) {
            throw new SettingsException(
                    both + " Or move it, with the files beside it, to the place that the line names.");
        }
        warnings.println(both);
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    public BackupSettings backups() {
        return new BackupSettings(
                Duration.ofHours(get(Setting.BACKUP_EVERY_HOURS)),
                get(Setting.BACKUPS_KEPT),
                get(Setting.BACKUP_FOLDER)
                        .map(folder -> located(Setting.BACKUP_FOLDER, folder))
                        .orElse(null));
    }

    public Contacts contacts() {
        return new Contacts(get(Setting.PRIVACY_POLICY_URL), get(Setting.REPORT_PROBLEMS_TO));
    }

    /** A path that the caller names starts at the current folder; any other, at home. */
    private Path located(Setting<?> setting, Path path) {
        boolean named = override(setting).isPresent() || (inDotEnv(setting).isEmpty() && isInNamedFile(setting));
        Path located = named ? path : home.resolve(path);
        if (!located.isAbsolute()) {
            // Throws if the locale cannot spell the current folder, for which Java would silently use a misspelt twin.
            var unused = Path.of(System.getProperty("user.dir"));
        }
        return located;
    }

    /** Without the token, which {@link #token} finds. */
    public DiscordSettings discord() {
        return new DiscordSettings("", get(Setting.DISCORD_API_URL).orElse(null), get(Setting.SHARDS));
    }

    public PlaySettings play() {
        return new PlaySettings(
                get(Setting.GAMES_PER_PLAYER),
                get(Setting.CHALLENGES_PER_PLAYER),
                get(Setting.COMMANDS_PER_MINUTE),
                get(Setting.RATED_GAMES_PER_PAIR_PER_DAY),
                get(Setting.ENGINE_THREADS));
    }

    HttpSettings http() {
        return new HttpSettings(get(Setting.HTTP_ADDRESS), get(Setting.HTTP_PORT));
    }

    public Level logLevel() {
        return get(Setting.LOG_LEVEL);
    }

    public EngineSettings engine() {
        return engine(get(Setting.ENGINE_TABLE_MIB), Runtime.getRuntime().maxMemory() >> 20);
    }

    static EngineSettings engine(int tableMib, long heapMib) {
        // The table ends up in the old generation, which by default is two thirds of the heap.
        int neededMib = (tableMib + OTHER_HEAP_MIB) * 3 / 2;
        if (neededMib > heapMib) {
            throw new SettingsException(Setting.ENGINE_TABLE_MIB.key() + " is " + tableMib
                    + ", too much for a heap of " + heapMib + " MiB. Lower it, or set JAVA_OPTS=-Xmx"
                    + (neededMib + neededMib / 20 + YOUNG_HEAP_MIB) + "m.");
        }
        return new EngineSettings(tableMib);
    }

    private <T> T get(Setting<T> setting) {
        // The file's value is judged even when it is overridden, or the mistake would show only much later.
        T fromFile = inFile(setting);
        return override(setting).or(() -> inDotEnv(setting)).map(setting::parse).orElse(fromFile);
    }

    private <T> T inFile(Setting<T> setting) {
        return Optional.ofNullable(file.get(setting.key())).map(setting::parse).orElse(setting.byDefault());
    }

    private boolean isInNamedFile(Setting<?> setting) {
        return flags.hasMatchedOption(CONFIG_FLAG) && file.containsKey(setting.key());
    }

    private Optional<Written> inDotEnv(Setting<?> setting) {
        return setting.variables().stream()
                .map(dotEnv::get)
                .filter(Objects::nonNull)
                .filter(value -> !value.text().isBlank())
                .findFirst();
    }

    /** An empty variable counts as unset, because that is how Compose passes on an unset one. */
    private Optional<Written> override(Setting<?> setting) {
        if (flags.hasMatchedOption(setting.flag())) {
            return Optional.of(new Written(flags.matchedOptionValue(setting.flag(), ""), setting.flag()));
        }
        return setting.variables().stream()
                .map(name -> new Written(unquoted(environment.getOrDefault(name, "")), name))
                .filter(value -> !value.text().isBlank())
                .findFirst();
    }

    /** Docker's {@code --env-file} and Windows' {@code set} keep the quotes that a shell would remove. */
    private static String unquoted(String text) {
        return text.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    }

    /** Only a warning: the environment is shared, and Kubernetes adds variables named after services. */
    private void warnOfUnknownVariables() {
        Stream.concat(environment.keySet().stream(), dotEnv.keySet().stream())
                .distinct()
                .filter(name -> name.toUpperCase(Locale.ROOT).startsWith(Setting.VARIABLE_PREFIX))
                .filter(name -> !Setting.isVariable(name))
                .sorted()
                .forEach(name -> warnings.println(name + " is ignored: " + DEFAULT_FILE + " has no such key."));
    }
}
