package orderandchaos.engine.review;

import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * What is proven about one position of a game.
 *
 * @param winner who wins with best play; empty if that is unknown
 * @param win a move that wins for the mover, if one is known
 */
public record Finding(Board board, Optional<Side> winner, Optional<Move> win) {
    static Finding unknown(Board board) {
        return new Finding(board, Optional.empty(), Optional.empty());
    }

    boolean isWonBy(Side side) {
        return winner.equals(Optional.of(side));
    }

    /** The known win may be the move that was played, which can have passed over a five. */
    Optional<Advice> advice() {
        return win.map(move -> Advice.of(board, Advice.finisher(board).orElse(move)));
    }
}
