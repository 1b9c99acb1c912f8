package orderandchaos.play.board;

import java.util.List;
import orderandchaos.play.game.Game;
import orderandchaos.play.rating.RatingChange;

/**
 * Everything that one message shows.
 *
 * @param rematchRated whether the rematch that has been asked for would be rated
 * @param aiHeldUp whether the AI waits, because the position is live in its opponent's game against a person
 */
public record BoardState(
        Game game, BoardMessage message, List<RatingChange> ratingChanges, boolean rematchRated, boolean aiHeldUp) {}
