package orderandchaos.play.game;

import java.time.Clock;
import orderandchaos.play.Post;
import orderandchaos.play.Transactions;

/** What becomes of a game when a server's AutoMod blocks its board. */
public record AutoModBlocks(Transactions transactions, CopyStore copies, Referee referee, Clock clock) {

    /**
     * Ends a game without a result, because its players share a board that they cannot both see. That message is given up.
     *
     * @return whether this call did so
     */
    public boolean callOff(Copy shared) {
        return transactions.write(() -> {
            Game game = referee.stored(shared.gameId());
            if (!game.isLive() || !isServing(shared)) {
                return false;
            }
            Post post = shared.post();
            copies.reach(shared.id(), new Post(post.place(), 0, true, null, post.language()));
            if (game.matchOutcome().isPresent()) {
                referee.finish(game, Ending.DECIDED, null);
            } else {
                referee.finish(game, game.isUnderWay() ? Ending.STOPPED : Ending.ABORTED, null);
            }
            return true;
        });
    }

    /**
     * Has one person's board posted again, privately.
     *
     * @return whether this call did so
     */
    public boolean makePrivate(Copy own) {
        return transactions.write(() -> {
            if (!isServing(own)) {
                return false;
            }
            copies.reach(own.id(), own.post().next(true));
            copies.redrawAt(own.id(), clock.instant());
            return true;
        });
    }

    /** Whether the copy is still that message, and serves the same seats. */
    private boolean isServing(Copy copy) {
        return copies.find(copy.id())
                .filter(now -> now.sides().equals(copy.sides())
                        && now.post().messageId() == copy.post().messageId())
                .isPresent();
    }
}
