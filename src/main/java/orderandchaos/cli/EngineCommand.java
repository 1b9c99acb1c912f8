package orderandchaos.cli;

import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "engine",
        description = "Reads a position a line, and answers with the AI's move.",
        footer = "A position is 36 of . X O, row by row from a1. A move looks like c3X.")
final class EngineCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--level", required = true, paramLabel = "LEVEL", description = "easy, medium, hard or perfect.")
    private Level level = Level.PERFECT;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and input give the same moves.")
    private long seed = new SplittableRandom().nextLong();

    EngineCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Engine engine = new Engine(EngineSettings.DEFAULT);
        // A seed for each line, so that one process does not play the same game over and over.
        SplittableRandom seeds = new SplittableRandom(seed);
        return Positions.answerEach(shell, board -> {
            if (board.outcome().isOver()) {
                throw CommandException.usage("that game is over, so there is no move to make");
            }
            return engine.choose(board, level, seeds.nextLong()).toString();
        });
    }
}
