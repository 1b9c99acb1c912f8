package orderandchaos.picture;

import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/**
 * Who stood to win in the course of a game, and how soon.
 *
 * @param winners one for each move, about the position after it; empty where that is unknown
 * @param current the move to point at, counted from 1; 0 points at none
 * @param distances one for each move, which is read only where Order stood to win
 */
public record Timeline(List<Optional<Side>> winners, int current, List<Bounds> distances) {
    /** How many more moves Order needs. */
    public record Bounds(int atLeast, int atMost) {}

    public Timeline {
        winners = List.copyOf(winners);
        distances = List.copyOf(distances);
        if (winners.size() > Cell.COUNT || current < 0 || current > winners.size()) {
            throw new IllegalArgumentException("no game has a move " + current + " of " + winners.size());
        }
        if (distances.size() != winners.size()) {
            throw new IllegalArgumentException(distances.size() + " distances do not fit " + winners.size() + " moves");
        }
    }
}
