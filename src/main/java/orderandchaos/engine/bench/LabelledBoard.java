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
public record LabelledBoard(Board board, Side winner, List<Move> winningMoves) {
    /** 600 boards: 150 each of 8-11, 12-15, 16-21 and more stones, half of them won by each side. */
    public static List<LabelledBoard> all() {
        return fields("positions.txt").stream()
                .map(fields -> new LabelledBoard(
                        Notation.board(fields.get(0)),
                        Side.valueOf(fields.get(1).toUpperCase(Locale.ROOT)),
                        moves(fields.get(2))))
                .toList();
    }

    boolean matches(Solution solution) {
        return solution.winner().equals(Optional.of(winner))
                && solution.winningMoves().equals(winningMoves);
    }

    /** The lines of a file of labels, each a position, a result and moves. */
    static List<List<String>> fields(String file) {
        try (InputStream in = Objects.requireNonNull(LabelledBoard.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), US_ASCII)
                    .lines()
                    .map(line -> List.of(line.split(" ", 3)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Move> moves(String field) {
        return Arrays.stream(field.split(","))
                .filter(word -> !word.equals("-"))
                .map(Notation::move)
                .toList();
    }
}
