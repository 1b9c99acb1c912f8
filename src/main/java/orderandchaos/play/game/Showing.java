package orderandchaos.play.game;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.Post;

/**
 * Everything that one copy shows.
 *
 * @param rematchRated whether the rematch that has been asked for would be rated
 * @param aiHeldUp whether the AI waits, because the position is live in its opponent's game against a person
 */
public record Showing(Game game, Copy copy, List<RatingChange> ratingChanges, boolean rematchRated, boolean aiHeldUp) {

    /** The ping that is yet to be sent beside this copy. */
    public Optional<Ping> duePing() {
        return Ping.wantedBy(game)
                .filter(ping -> ping.number() > copy.lastPing() && copy.sides().contains(ping.side()))
                .filter(ping -> game.lineup()
                        .player(ping.side())
                        .filter(player ->
                                !player.isForgotten() && player.preferences().pings())
                        .isPresent());
    }

    /** The ping beside this copy that the game has moved on from. */
    public Optional<Post> stalePing() {
        boolean current = Ping.wantedBy(game)
                .filter(ping -> ping.number() == copy.lastPing())
                .isPresent();
        return current ? Optional.empty() : Optional.ofNullable(copy.ping());
    }
}
