package orderandchaos.play.game;

import java.util.List;

/** Keeps stats and ratings. It is called inside the transaction that ends a game, so each result counts once. */
public interface Scorekeeper extends EndingListener {
    @Override
    default void ended(Game game) {
        if (game.counts()) {
            count(game);
        }
    }

    /** Takes a game that {@link Game#counts}. */
    void count(Game game);

    /** Both players' changes; none unless the game was rated. */
    List<RatingChange> ratingChanges(long gameId);
}
