package orderandchaos.cli.terminal;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.picture.Replay;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "review", description = "Reviews a game: a verdict on each move, and the moments that mattered.")
public final class TerminalReview implements Runnable {
    private final Shell shell;

    @Parameters(paramLabel = "MOVE", arity = "1..*", description = "The moves from the empty board, as in c3X d4O.")
    private List<String> words = List.of();

    @Option(
            names = "--gif",
            paramLabel = "FILE",
            description = "Also writes an animated replay; FILE must not exist yet.")
    private @Nullable Path gif;

    public TerminalReview(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        List<Move> moves = Notation.game(String.join(" ", words));
        if (moves.isEmpty()) {
            throw CommandException.usage("there are no moves to review: give them as in c3X d4O");
        }
        if (gif != null) {
            write(gif, new Replay(moves).gif());
        }
        TerminalCoach.withBotsEngine(shell).review(moves);
    }

    private void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes, CREATE_NEW);
            shell.err().println("Wrote the replay to " + file);
        } catch (FileAlreadyExistsException e) {
            throw CommandException.usage(file + " already exists: name a new file for the replay");
        } catch (NoSuchFileException e) {
            throw CommandException.usage("the folder of " + file + " does not exist");
        } catch (IOException e) {
            throw CommandException.failure(file + " cannot be written: check its folder's permissions and free space");
        }
    }
}
