package orderandchaos.cli;

import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.engine.puzzle.PuzzleFinder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "puzzles", description = "Finds and proves puzzles. The defaults print the collection that is shipped.")
final class PuzzlesCommand implements Runnable {
    private static final int MOST = 10_000;

    private final Shell shell;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the games searched (default: ${DEFAULT-VALUE}).")
    private long seed = PuzzleBook.SHIPPED_SEED;

    @Option(names = "--weeks", paramLabel = "N", description = "Weeks of daily puzzles (default: ${DEFAULT-VALUE}).")
    private int weeks = PuzzleBook.SHIPPED_WEEKS;

    @Option(
            names = "--practice",
            paramLabel = "N",
            description = "Practice puzzles in each grade (default: ${DEFAULT-VALUE}).")
    private int perGrade = PuzzleBook.SHIPPED_PER_GRADE;

    PuzzlesCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        check("--weeks", weeks);
        check("--practice", perGrade);
        PuzzleFinder finder = new PuzzleFinder(new Engine(EngineSettings.DEFAULT), seed);
        PuzzleBook.compile(finder, weeks, perGrade).lines().forEach(shell.out()::println);
    }

    private static void check(String option, int count) {
        if (count < 1 || count > MOST) {
            throw CommandException.usage(option + " takes a number from 1 to " + MOST + ", not " + count);
        }
    }
}
