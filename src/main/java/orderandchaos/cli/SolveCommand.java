package orderandchaos.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Positions;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Solution;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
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
            names = "--distance",
            description = "Where Order wins, also print in how many of his moves, and the mover's best moves.")
    private boolean distance;

    @Option(
            names = "--limit-ms",
            paramLabel = "N",
            description = "Answer with what is proven after this long on one position. There is no limit by default.")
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
        if (board.outcome().isOver()) {
            return proof(board, board.outcome().winner()) + " over";
        }
        if (distance) {
            return withDistance(engine, board, limit);
        }
        return moves
                ? withMoves(engine, board, limit)
                : proof(board, engine.solve(board, limit).winner());
    }

    private String withDistance(Engine engine, Board board, Duration limit) {
        long start = System.nanoTime();
        BestMoves best = engine.distance(board, limit);
        String proof = proof(board, best.distance().winner());
        if (!best.distance().isWonBy(Side.ORDER)) {
            return moves ? withMoves(engine, board, limit.minusNanos(System.nanoTime() - start)) : proof;
        }
        int atMost = best.distance().atMost();
        return proof + (best.moves().isEmpty() ? " <=" + atMost : " " + atMost + " " + list(best.moves()));
    }

    private static String withMoves(Engine engine, Board board, Duration limit) {
        Solution solution = engine.solveAllMoves(board, limit);
        return proof(board, solution.winner()) + " " + list(solution.winningMoves());
    }

    private static String proof(Board board, Optional<Side> winner) {
        return board + " "
                + winner.map(side -> side.name().toLowerCase(Locale.ROOT)).orElse("unknown");
    }

    private static String list(List<Move> moves) {
        return moves.isEmpty() ? "-" : moves.stream().map(Move::toString).collect(Collectors.joining(","));
    }
}
