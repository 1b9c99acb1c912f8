package orderandchaos.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import orderandchaos.app.settings.SettingsException;
import orderandchaos.app.settings.SettingsReader;
import orderandchaos.app.settings.Token;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.cli.terminal.PlayCommand;
import orderandchaos.cli.terminal.TerminalReview;
import orderandchaos.db.DatabaseFileException;
import orderandchaos.discord.gateway.ConnectionException;
import orderandchaos.rules.NotationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: picks the subcommand, and turns its outcome into an exit status. */
@Command(
        name = "order-and-chaos",
        description = "Order and Chaos for Discord. Without a command, runs the bot.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false)
public final class Main {
    private static final Set<String> STANDARD_OPTIONS = Set.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Shell.system(), args));
    }

    /** Returns the exit status: 0 fine, 1 failure, 2 wrong usage or configuration. */
    static int run(Shell shell, String... args) {
        CommandLine line = new CommandLine(new Main());
        line.getCommandSpec().version("Order and Chaos " + version());
        subcommands(shell).forEach(line::addSubcommand);
        int status = line.setOut(shell.out())
                .setErr(shell.err())
                .setColorScheme(Help.defaultColorScheme(shell.ansi()))
                .setExpandAtFiles(false)
                // Picocli's own converter drops the cause of a refusal.
                .registerConverter(Path.class, Path::of)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, unused) -> explain(wrong, shell.err()))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, shell.err()))
                .execute(commandFirst(args));
        shell.out().flush();
        return status;
    }

    private static List<Object> subcommands(Shell shell) {
        return List.of(
                SettingsReader.withAllFlags(new BotCommand(shell)),
                SettingsReader.withAllFlags(new CheckCommand(shell)),
                new PlayCommand(shell),
                new PuzzlesCommand(shell),
                new TerminalReview(shell),
                new EngineCommand(shell),
                new SolveCommand(shell),
                new BenchCommand(shell),
                new TrainCommand(shell),
                SettingsReader.withDatabaseFlag(new BackupCommand(shell)),
                SettingsReader.withDatabaseFlag(new RestoreCommand(shell)));
    }

    /** Lets settings stand before the command too, and makes the bot the command when there is none. */
    private static String[] commandFirst(String[] args) {
        List<String> words = new ArrayList<>(List.of(args));
        int next = 0;
        while (next < args.length && args[next].startsWith("-")) {
            if (STANDARD_OPTIONS.contains(args[next])) {
                return next == 0 ? args : withCommand(BotCommand.NAME, words);
            }
            next += args[next].contains("=") ? 1 : 2;
        }
        return withCommand(next < args.length ? words.remove(next) : BotCommand.NAME, words);
    }

    private static String[] withCommand(String command, List<String> words) {
        return Stream.concat(Stream.of(command), words.stream()).toArray(String[]::new);
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    private static int explain(ParameterException wrong, PrintWriter err) {
        if (wrong.getCause() instanceof InvalidPathException path) {
            return report(path, err);
        }
        err.println(message(wrong));
        UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    /** An expected failure is its message alone. Anything else is a bug, and keeps its stack trace. */
    private static int report(Exception failure, PrintWriter err) {
        if (failure instanceof InvalidPathException path) {
            return report(SettingsException.of(path), err);
        }
        if (failure instanceof CommandException
                || failure instanceof SettingsException
                || failure instanceof NotationException
                || failure instanceof DatabaseFileException
                || failure instanceof ConnectionException) {
            err.println(message(failure));
        } else {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            err.println(Token.hideIn(trace.toString().stripTrailing()));
        }
        return status(failure);
    }

    static String message(Exception failure) {
        return Token.hideIn(String.valueOf(failure.getMessage()));
    }

    static int status(Exception failure) {
        if (failure instanceof CommandException expected) {
            return expected.status();
        }
        boolean badToken = failure instanceof ConnectionException refused && refused.badToken();
        boolean badInput = failure instanceof SettingsException || failure instanceof NotationException;
        return badToken || badInput ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
