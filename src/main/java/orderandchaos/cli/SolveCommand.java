package orderandchaos.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Solution;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Reads a position a line, and prints who wins it: order, chaos or unknown.",
        footer = "A position is 36 of . X O, row by row from a1. A finished game is marked 'over'.")
final class SolveCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--moves", description = "Also print the mover's winning moves, or - for none.")
    private boolean moves;

    @Option(
            names = "--limit-ms",
            paramLabel = "N",
            description = "Answer unknown after this long on one position. There is no limit by default.")
    private long limitMs = Long.MAX_VALUE;

    SolveCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        if (limitMs < 1) {
            throw CommandException.usage("--limit-ms must be at least 1, not " + limitMs);
        }
        Engine engine = new Engine(EngineSettings.DEFAULT);
        return Positions.answerEach(shell, board -> answer(engine, board));
    }

    private String answer(Engine engine, Board board) {
        Duration limit = Duration.ofMillis(limitMs);
        Solution solution = moves ? engine.solveAllMoves(board, limit) : engine.solve(board, limit);
        String verdict = board + " "
                + solution.winner()
                        .map(side -> side.name().toLowerCase(Locale.ROOT))
                        .orElse("unknown");
        if (board.outcome().isOver()) {
            return verdict + " over";
        }
        if (!moves) {
            return verdict;
        }
        String wins = solution.winningMoves().stream().map(Move::toString).collect(Collectors.joining(","));
        return verdict + " " + (wins.isEmpty() ? "-" : wins);
    }
}
