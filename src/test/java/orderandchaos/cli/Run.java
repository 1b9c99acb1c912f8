package orderandchaos.cli;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import orderandchaos.cli.shell.InputLines;
import orderandchaos.cli.shell.Shell;
import picocli.CommandLine.Help.Ansi;

/** What one run of the program, inside this JVM, left behind. */
public record Run(int status, String out, String err) {
    private static final Path NO_HOME = Path.of("target", "no-home");

    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        return in(NO_HOME, Map.of(), input, args);
    }

    public static Run in(Path home, Map<String, String> environment, String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputLines in = new InputLines(new StringReader(input));
        Shell shell = new Shell(in, new PrintWriter(out), new PrintWriter(err), Ansi.OFF, environment, home);
        int status = Main.run(shell, args);
        return new Run(status, unixLines(out), unixLines(err));
    }

    private static String unixLines(StringWriter text) {
        return text.toString().replace(System.lineSeparator(), "\n");
    }
}
