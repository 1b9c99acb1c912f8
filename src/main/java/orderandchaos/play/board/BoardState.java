package orderandchaos.play.board;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.game.Game;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.rating.RatingChange;

/**
 * Everything that one message shows.
 *
 * @param rematchRated whether the rematch that has been asked for would be rated
 * @param aiHeldUp whether the AI waits, because the position is live in its opponent's game against a person
 */
public record BoardState(
        Game game, BoardMessage message, List<RatingChange> ratingChanges, boolean rematchRated, boolean aiHeldUp) {

    /** The ping that is yet to be sent beside this message. */
    public Optional<Ping> duePing() {
        return Ping.wantedBy(game)
                .filter(ping ->
                        ping.number() > message.lastPing() && message.sides().contains(ping.side()))
                .filter(ping -> game.lineup()
                        .player(ping.side())
                        .filter(player ->
                                !player.isForgotten() && player.preferences().pings())
                        .isPresent());
    }

    /** The ping beside this message that the game has moved on from. */
    public Optional<MessageRef> stalePing() {
        boolean current = Ping.wantedBy(game)
                .filter(ping -> ping.number() == message.lastPing())
                .isPresent();
        return current ? Optional.empty() : Optional.ofNullable(message.ping());
    }
}
