package orderandchaos.play.game;

import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Symmetry;

/**
 * Finds the live games of one player that stand in the same position, under any symmetry. That is what copying moves from
 * one board to another looks like. Runs inside the caller's transaction.
 */
public record SamePositions(GameTable games) {
    /** With fewer stones, games share a position by chance. */
    private static final int FEWEST_STONES = 6;

    /** The other live games, of either player, in this one's position. */
    public List<Game> of(Game game) {
        if (game.moves().size() < FEWEST_STONES) {
            return List.of();
        }
        List<Game> equallyLong = games.liveBeside(game);
        if (equallyLong.isEmpty()) {
            return equallyLong;
        }
        Board position = Symmetry.canonical(game.board());
        return equallyLong.stream()
                .filter(other -> Symmetry.canonical(other.board()).equals(position))
                .toList();
    }

    /** Whether the AI must not move yet, because its answer could be copied into a game against a person. */
    public boolean holdUp(Game game) {
        return game.awaitsAi() && of(game).stream().anyMatch(twin -> twin.kind().isBetweenPeople());
    }
}
