package orderandchaos.engine;

import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * What a search proved about a board.
 *
 * @param winner who wins with best play; empty if the budget ran out first
 * @param winningMoves moves that win for the mover; none if he loses, the game is over or the winner is unknown
 * @param nodes how much of the budget was spent
 */
public record Solution(Optional<Side> winner, List<Move> winningMoves, long nodes) {
    public Solution {
        winningMoves = List.copyOf(winningMoves);
    }

    public Optional<Move> winningMove() {
        return winningMoves.stream().findFirst();
    }
}
