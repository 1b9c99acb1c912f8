package orderandchaos.cli;

import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Positions;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "engine",
        description = "Reads a position a line, and answers with the AI's move.",
        footer = "A position is 36 of . X O, row by row from a1. A move looks like c3X.")
final class EngineCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, medium, hard or perfect.")
    private @Nullable Level level;

    @Option(
            names = "--rung",
            paramLabel = "N",
            description = "In place of a level: an opponent on the ladder, 1 to 12.")
    private @Nullable Integer rung;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and input give the same moves.")
    private long seed = new SplittableRandom().nextLong();

    EngineCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        BiFunction<Board, Long, Move> player = player(new Engine(EngineSettings.DEFAULT));
        // A seed for each line, so that one process does not play the same game over and over.
        SplittableRandom seeds = new SplittableRandom(seed);
        return Positions.answerEach(shell, board -> {
            if (board.outcome().isOver()) {
                throw CommandException.usage("that game is over, so there is no move to make");
            }
            return player.apply(board, seeds.nextLong()).toString();
        });
    }

    private BiFunction<Board, Long, Move> player(Engine engine) {
        Level chosen = level;
        if (chosen != null && rung == null) {
            return (board, luck) -> engine.choose(board, chosen, luck);
        }
        if (chosen != null || rung == null) {
            throw CommandException.usage(
                    "give either --level (easy, medium, hard or perfect) or --rung (1 to " + Rung.COUNT + ")");
        }
        if (rung < 1 || rung > Rung.COUNT) {
            throw CommandException.usage("--rung must be from 1 to " + Rung.COUNT + ", not " + rung);
        }
        Rung opponent = new Rung(rung);
        return (board, luck) -> engine.choose(board, opponent, luck);
    }
}
