package orderandchaos.cli.shell;

import picocli.CommandLine.ExitCode;

/** An expected reason for a command to stop. {@link Main} prints its message, and no stack trace. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    private CommandException(int status, String message) {
        super(message);
        this.status = status;
    }

    /** The command was right, and could not be carried out: exit status 1. */
    public static CommandException failure(String message) {
        return new CommandException(ExitCode.SOFTWARE, message);
    }

    /** The arguments, the input or the settings are wrong: exit status 2. */
    public static CommandException usage(String message) {
        return new CommandException(ExitCode.USAGE, message);
    }

    public int status() {
        return status;
    }
}
