package orderandchaos.play.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/** A position, and the moves that have been tried from it. It belongs to no game and is stored nowhere. */
public record Variation(Board start, List<Move> moves) {
    public Variation {
        moves = List.copyOf(moves);
    }

    public Board board() {
        return start.play(moves);
    }

    public Optional<Move> lastMove() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    public Variation after(Move move) {
        return new Variation(
                start, Stream.concat(moves.stream(), Stream.of(move)).toList());
    }

    /** Takes back so many moves, or all if there are fewer. */
    public Variation back(int count) {
        return new Variation(start, moves.subList(0, Math.max(0, moves.size() - count)));
    }
}
