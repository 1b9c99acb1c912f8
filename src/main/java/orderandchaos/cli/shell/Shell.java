package orderandchaos.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import orderandchaos.app.settings.SettingsReader;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;

/**
 * What a command gets from whoever started it, so that a test can stand in for them.
 *
 * @param out for results only; {@code println} flushes it
 * @param home where the default settings file and database are: the checkout under {@code run}, else the current folder
 */
public record Shell(
        InputLines in, PrintWriter out, PrintWriter err, Ansi ansi, Map<String, String> environment, Path home) {
    public static Shell system() {
        return new Shell(
                new InputLines(new InputStreamReader(System.in, UTF_8)),
                // System.out would hide a closed pipe from checkError().
                new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                // AUTO heeds NO_COLOR and pipes.
                "dumb".equals(System.getenv("TERM")) ? Ansi.OFF : Ansi.AUTO,
                System.getenv(),
                Path.of(System.getProperty("orderandchaos.home", "")));
    }

    public SettingsReader settings(CommandSpec command) {
        return new SettingsReader(command, environment, home, err);
    }

    /** Leaves out the environment, which holds the token. */
    @Override
    public String toString() {
        return "Shell[home=" + home + "]";
    }
}
