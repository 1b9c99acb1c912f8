package orderandchaos.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import orderandchaos.rules.NotationException;
import orderandchaos.store.DatabaseFileException;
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
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Shell.system(), args));
    }

    /** Returns the exit status: 0 fine, 1 failure, 2 wrong usage or configuration. */
    static int run(Shell shell, String... args) {
        CommandLine line = new CommandLine(new Main());
        subcommands(shell).forEach(line::addSubcommand);
        line.getCommandSpec().version("Order and Chaos " + version());
        int status = line.setOut(shell.out())
                .setErr(shell.err())
                .setColorScheme(Help.defaultColorScheme(shell.ansi()))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, unused) -> explain(wrong, shell.err()))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, shell.err()))
                .execute(args);
        shell.out().flush();
        return status;
    }

    private static List<Object> subcommands(Shell shell) {
        return List.of(
                new PlayCommand(shell),
                SettingsReader.withFlags(new BackupCommand(shell), List.of(Setting.DATABASE)),
                SettingsReader.withFlags(new RestoreCommand(shell), List.of(Setting.DATABASE)));
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    private static int explain(ParameterException wrong, PrintWriter err) {
        err.println(Token.hideIn(String.valueOf(wrong.getMessage())));
        UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    /** An expected failure is its message alone. Anything else is a bug, and keeps its stack trace. */
    private static int report(Exception failure, PrintWriter err) {
        if (failure instanceof CommandException expected) {
            err.println(Token.hideIn(String.valueOf(expected.getMessage())));
            return expected.status();
        }
        if (failure instanceof DatabaseFileException) {
            err.println(failure.getMessage());
            return ExitCode.SOFTWARE;
        }
        if (failure instanceof NotationException) {
            err.println(failure.getMessage());
            return ExitCode.USAGE;
        }
        failure.printStackTrace(err);
        return ExitCode.SOFTWARE;
    }
}
