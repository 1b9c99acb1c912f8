package orderandchaos.engine.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import orderandchaos.engine.Solution;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;

/** A board with its winner and all the mover's winning moves, as an independent solver found them. */
public record Labelled(Board board, Side winner, List<Move> winningMoves) {
    private static final String FILE = "positions.txt";

    /** 600 boards: 150 each of 8-11, 12-15, 16-21 and more stones, half of them won by each side. */
    public static List<Labelled> all() {
        try (InputStream in = Objects.requireNonNull(Labelled.class.getResourceAsStream(FILE), FILE)) {
            return new String(in.readAllBytes(), US_ASCII)
                    .lines()
                    .map(line -> parse(line.split(" ", 3)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean matches(Solution solution) {
        return solution.winner().equals(Optional.of(winner))
                && solution.winningMoves().equals(winningMoves);
    }

    private static Labelled parse(String[] fields) {
        return new Labelled(
                Notation.board(fields[0]),
                Side.valueOf(fields[1].toUpperCase(Locale.ROOT)),
                Arrays.stream(fields[2].split(","))
                        .filter(word -> !word.equals("-"))
                        .map(Notation::move)
                        .toList());
    }
}
