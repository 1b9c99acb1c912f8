package orderandchaos.cli;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import orderandchaos.cli.running.Engines;
import orderandchaos.discord.Text;
import orderandchaos.discord.learn.ReviewText;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.engine.review.Step;
import orderandchaos.picture.Replay;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "review", description = "Reviews a game: who stood to win after each move, and where that changed.")
final class TerminalReview implements Runnable {
    private static final String ROW = "%4s  %-5s  %-6s  %-13s  %s";

    private final Shell shell;

    @Parameters(paramLabel = "MOVE", arity = "1..*", description = "The moves from the empty board, as in c3X d4O.")
    private List<String> words = List.of();

    @Option(
            names = "--gif",
            paramLabel = "FILE",
            description = "Also writes an animated replay; FILE must not exist yet.")
    private @Nullable Path gif;

    TerminalReview(Shell shell) {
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
        Reviewer.Progress progress =
                (settled, of) -> shell.err().println(settled + " of " + of + " positions proven ...");
        // The size of the table can change what a budget proves, so it is the bot's.
        print(new Reviewer(Engines.sharing(EngineSettings.DEFAULT).coach()).review(moves, progress));
    }

    private void print(Review review) {
        PrintWriter out = shell.out();
        TerminalBoard.draw(review.moves(), shell.ansi()).forEach(out::println);
        out.println();
        out.println(ROW.formatted("Move", "Side", "Played", "Stands to win", "").stripTrailing());
        review.steps().forEach(step -> out.println(row(step)));
        for (Step mistake : review.mistakes()) {
            out.println();
            out.println(ReviewText.title(mistake));
            ReviewText.comments(mistake).forEach(line -> out.println("  " + line));
        }
        out.println();
        new ReviewText(review).summary().forEach(out::println);
    }

    private static String row(Step step) {
        String better =
                step.better().map(advice -> "; " + advice.move() + " kept it").orElse("");
        return ROW.formatted(
                        step.number(),
                        Text.side(step.mover()),
                        step.move(),
                        ReviewText.winner(step.after().winner()),
                        step.isMistake() ? "threw the win away" + better : "")
                .stripTrailing();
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
