package orderandchaos.play.rating;

import java.util.List;
import orderandchaos.play.result.ResultTable;

/** What a finished game did to its players' ratings. */
public record RatingChanges(ResultTable results, Ratings ratings, MatchRatings matchRatings) {
    /** None unless the game was rated, or ended a rated match. */
    public List<RatingChange> of(long gameId) {
        return matchRatings
                .endedBy(gameId)
                .map(matchRatings::changes)
                .or(() -> results.find(gameId).map(ratings::changes))
                .orElse(List.of());
    }
}
