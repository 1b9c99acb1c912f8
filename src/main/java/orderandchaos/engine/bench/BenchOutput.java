package orderandchaos.engine.bench;

import java.util.Locale;
import java.util.function.Consumer;

/** Where a benchmark's results and progress lines go. */
public final class BenchOutput {
    private static final long NANOS_BETWEEN_LINES = 5_000_000_000L;

    private final Consumer<String> results;
    private final Consumer<String> progress;
    private long lastLine = System.nanoTime();
    private boolean sound = true;

    public BenchOutput(Consumer<String> results, Consumer<String> progress) {
        this.results = results;
        this.progress = progress;
    }

    /** False once the benchmark has met a wrong answer or a move without its proof. */
    public boolean isSound() {
        return sound;
    }

    void heading(String title) {
        results.accept("");
        results.accept(title);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    void row(String format, Object... values) {
        results.accept("  " + String.format(Locale.ROOT, format, values));
        lastLine = System.nanoTime();
    }

    void fault(String fault) {
        sound = false;
        row("FAULT: %s", fault);
    }

    /** Shown only after a silence. */
    synchronized void progress(String task, int done, int of) {
        if (System.nanoTime() - lastLine > NANOS_BETWEEN_LINES) {
            progress.accept(task + ": " + done + " of " + of);
            lastLine = System.nanoTime();
        }
    }
}
