package orderandchaos.cli;

import java.util.List;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.bench.Bench;
import orderandchaos.engine.bench.BenchOutput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Measures the solver and the AI's levels. Takes several minutes.")
final class BenchCommand implements Runnable {
    private static final int MOST_CHAOS_MOVES = 3;

    private final Shell shell;

    @Parameters(
            paramLabel = "PART",
            description =
                    "Only these: solver, book, accuracy, ladder, defence, proofs, distance, rote, reviews; and opening, corners, shortest and rungs, which run only when named.")
    private List<Bench.Part> parts = List.of();

    @Option(names = "--games", paramLabel = "N", description = "Games for each pairing and side; 100 by default.")
    private int games = 100;

    @Option(
            names = "--chaos-moves",
            paramLabel = "N",
            description = "Check Order's proofs against every N first moves of Chaos: 1, 2 (default) or 3 (minutes).")
    private int chaosMoves = 2;

    BenchCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (games < 1) {
            throw CommandException.usage("--games must be at least 1, not " + games);
        }
        if (chaosMoves < 1 || chaosMoves > MOST_CHAOS_MOVES) {
            throw CommandException.usage("--chaos-moves must be from 1 to " + MOST_CHAOS_MOVES + ", not " + chaosMoves);
        }
        BenchOutput report = new BenchOutput(shell.out()::println, shell.err()::println);
        Bench bench = new Bench(games, chaosMoves, report);
        (parts.isEmpty() ? Bench.Part.BY_DEFAULT : parts).forEach(bench::run);
        if (!report.isSound()) {
            throw CommandException.failure("The engine gave wrong or unproven answers: see the lines marked FAULT.");
        }
    }
}
