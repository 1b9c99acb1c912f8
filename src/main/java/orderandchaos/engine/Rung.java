package orderandchaos.engine;

import java.util.List;
import java.util.stream.IntStream;

/** One of the ladder's opponents. The first is gentler than {@link Level#EASY}, and the last is {@link Level#PERFECT}. */
public record Rung(int number) {
    public static final int COUNT = 12;

    /** Weakest first. */
    public static final List<Rung> ALL =
            IntStream.rangeClosed(1, COUNT).mapToObj(Rung::new).toList();

    public Rung {
        if (number < 1 || number > COUNT) {
            throw new IllegalArgumentException("rungs go from 1 to " + COUNT + ", not " + number);
        }
    }

    public boolean isLast() {
        return number == COUNT;
    }
}
