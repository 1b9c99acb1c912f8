package orderandchaos.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.book.BookBuilder;
import orderandchaos.engine.solver.Trainer;
import orderandchaos.engine.solver.Weights;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "train",
        description = "Makes the engine's weights or its opening book anew. Takes minutes.",
        footer = "The book keeps its progress in FILE.part, and the same command resumes from there.")
final class TrainCommand implements Runnable {
    private static final int ROUNDS = 16;
    private static final long NODES_PER_ROUND = 1_500_000;

    private enum Product {
        WEIGHTS,
        BOOK
    }

    private final Shell shell;

    @Parameters(index = "0", paramLabel = "WHAT", description = "weights or book.")
    private Product product = Product.BOOK;

    @Parameters(index = "1", paramLabel = "FILE", description = "Where to write it; it must not exist yet.")
    private Path file = Path.of("");

    TrainCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        // Checked first, so that minutes of work are not spent on a file that cannot be written.
        Path folder = file.toAbsolutePath().getParent();
        if (Files.exists(file)) {
            throw CommandException.usage(file + " exists already: name a new file");
        }
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw CommandException.usage("cannot write " + file + ": its folder is missing or read-only");
        }
        try {
            Files.write(file, make(), StandardOpenOption.CREATE_NEW);
            if (product == Product.BOOK) {
                Files.delete(journal());
            }
        } catch (IOException e) {
            throw CommandException.failure("cannot write " + file + ": " + e.getMessage());
        }
        shell.out().println("Wrote " + file);
    }

    private Path journal() {
        return Path.of(file + ".part");
    }

    private byte[] make() throws IOException {
        return switch (product) {
            case WEIGHTS ->
                Trainer.train(ROUNDS, NODES_PER_ROUND, shell.err()::println).toBytes();
            case BOOK -> new BookBuilder(Weights.bundled(), journal(), shell.err()::println).build();
        };
    }
}
