package orderandchaos.play.board;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Player;

/** How the ping that a game wants compares with the one beside one of its boards. */
public record BoardPing(Game game, BoardMessage board) {

    /** The ping that is yet to be sent. A reminder whose deadline has passed is of no use. */
    public Optional<Ping> due(Instant now) {
        return wanted().filter(ping -> ping.number() > board.lastPing()
                        && ping.sides().stream().anyMatch(board.sides()::contains))
                .filter(ping -> ping.kind() != Ping.Kind.REMINDER
                        || now.isBefore(game.live().timer().deadline()));
    }

    /** The ping that has been sent, or is being sent, if it is still true. */
    public Optional<Ping> current() {
        return wanted().filter(ping -> ping.number() == board.lastPing());
    }

    /** Whether a message still holds a ping that the game has moved on from. */
    public boolean isStale() {
        return board.ping() != null && current().isEmpty();
    }

    /** Whether there is something to post, and no earlier ping to take down first. */
    public boolean awaitsPost(Instant now) {
        return board.ping() == null && (board.pingBatch() != 0 || due(now).isPresent());
    }

    /** Whom the ping mentions here. One for both names only the players of this board. */
    public List<Long> userIds(Ping ping) {
        return ping.sides().stream()
                .sorted()
                .filter(side -> ping.sides().size() == 1 || board.sides().contains(side))
                .flatMap(side -> game.lineup().player(side).stream())
                .filter(player -> !player.isForgotten() && player.preferences().pings())
                .map(Player::userId)
                .toList();
    }

    /**
     * Whether this user may have their board brought here. In a quick match the ping must be their own, since a board
     * beside their opponent's would name them.
     */
    boolean isFor(long userId) {
        return game.sideOf(userId)
                .filter(side -> game.kind() != GameKind.QUICK_MATCH
                        || board.sides().contains(side)
                        || current().stream().anyMatch(ping -> userIds(ping).contains(userId)))
                .isPresent();
    }

    /** Where a new ping goes. A tournament's boards are private, and a private message notifies nobody. */
    public MessageRef destination() {
        return board.ref().next(board.ref().hidden() && game.kind() != GameKind.TOURNAMENT);
    }

    private Optional<Ping> wanted() {
        return Ping.wantedBy(game).filter(ping -> !userIds(ping).isEmpty());
    }
}
