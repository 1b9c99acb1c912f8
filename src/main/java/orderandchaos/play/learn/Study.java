package orderandchaos.play.learn;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/** A position, and the moves that have been tried from it. It belongs to no game and is stored nowhere. */
public record Study(Board start, List<Move> moves) {
    public Study {
        moves = List.copyOf(moves);
    }

    public Board board() {
        Board board = start;
        for (Move move : moves) {
            board = board.play(move);
        }
        return board;
    }

    public Optional<Move> lastMove() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    public Study after(Move move) {
        return new Study(start, Stream.concat(moves.stream(), Stream.of(move)).toList());
    }

    /** Takes back so many moves, or all if there are fewer. */
    public Study back(int count) {
        return new Study(start, moves.subList(0, Math.max(0, moves.size() - count)));
    }
}
