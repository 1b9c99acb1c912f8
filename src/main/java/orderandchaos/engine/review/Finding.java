package orderandchaos.engine.review;

import java.util.Optional;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * What is proven about one position of a game.
 *
 * @param winner who wins with best play; empty if that is unknown
 * @param win a move that wins for the mover, if one is known
 * @param distance how soon Order wins, as far as that is proven
 * @param best the mover's best move of those proven: Order's quickest win, or Chaos's win or longest defence
 */
public record Finding(Board board, Optional<Side> winner, Optional<Move> win, Distance distance, Optional<Move> best) {
    /** The winner is proven, and the distance has not been measured. */
    static Finding wonBy(Side winner, Board board, Optional<Move> win) {
        return new Finding(board, Optional.of(winner), win, Distance.wonBy(winner, board), win);
    }

    static Finding unknown(Board board) {
        return new Finding(board, Optional.empty(), Optional.empty(), Distance.UNKNOWN, Optional.empty());
    }

    boolean isWonBy(Side side) {
        return winner.equals(Optional.of(side));
    }

    /** The best move known. A win that needs no search comes first, since the known win may be slower. */
    Optional<Advice> advice() {
        return Advice.finisher(board).or(this::best).or(this::win).map(move -> Advice.of(board, move));
    }
}
