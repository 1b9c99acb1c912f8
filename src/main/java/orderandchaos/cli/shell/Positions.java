package orderandchaos.cli.shell;

import java.util.Optional;
import java.util.function.Function;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.rules.NotationException;
import picocli.CommandLine.ExitCode;

/** The line protocol of {@code solve} and {@code engine}: a position in, an answer out, flushed. */
public final class Positions {
    private Positions() {}

    /**
     * Answers every line of the input, and returns the exit status. A line that is no position, or that the function
     * refuses with a {@link CommandException}, gets a message instead, and the other lines are still answered.
     */
    public static int answerEach(Shell shell, Function<Board, String> answer) {
        int status = ExitCode.OK;
        while (!shell.out().checkError()) {
            try {
                Optional<String> line = shell.in().next();
                if (line.isEmpty()) {
                    return status;
                }
                shell.out().println(answerLine(line.get(), shell.in().number(), answer));
            } catch (CommandException wrong) {
                shell.err().println(wrong.getMessage());
                status = wrong.status();
            }
        }
        throw CommandException.failure("cannot write the answers: the output is closed or full");
    }

    private static String answerLine(String line, int number, Function<Board, String> answer) {
        try {
            return answer.apply(Notation.board(line));
        } catch (NotationException | CommandException wrong) {
            throw CommandException.usage("line " + number + ": " + wrong.getMessage());
        }
    }
}
