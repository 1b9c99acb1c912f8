package orderandchaos.picture;

import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/**
 * Who stood to win in the course of a game.
 *
 * @param winners one for each move, about the position after it; empty where that is unknown
 * @param current the move to point at, counted from 1; 0 points at none
 */
public record Timeline(List<Optional<Side>> winners, int current) {
    public Timeline {
        winners = List.copyOf(winners);
        if (winners.size() > Cell.COUNT || current < 0 || current > winners.size()) {
            throw new IllegalArgumentException("no game has a move " + current + " of " + winners.size());
        }
    }
}
