package orderandchaos.play.action;

import java.time.Clock;
import orderandchaos.db.Database;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.referee.Referee;

/** What becomes of a game when a server's AutoMod blocks its board. */
public record AutoModBlocks(Database database, BoardMessageTable boardMessages, Referee referee, Clock clock) {

    /**
     * Ends a game without a result, because its players share a board that they cannot both see. That message is given up.
     *
     * @return whether this call did so
     */
    public boolean callOff(BoardMessage shared) {
        return database.write(() -> {
            Game game = referee.stored(shared.gameId());
            if (!game.isLive() || !isServing(shared)) {
                return false;
            }
            MessageRef ref = shared.ref();
            boardMessages.reach(shared.id(), new MessageRef(ref.place(), 0, true, null, ref.language()));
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
    public boolean makePrivate(BoardMessage own) {
        return database.write(() -> {
            if (!isServing(own)) {
                return false;
            }
            boardMessages.reach(own.id(), own.ref().next(true));
            boardMessages.redrawAt(own.id(), clock.instant());
            return true;
        });
    }

    /** Whether the board is still that message, and serves the same seats. */
    private boolean isServing(BoardMessage message) {
        return boardMessages
                .find(message.id())
                .filter(now -> now.sides().equals(message.sides())
                        && now.ref().messageId() == message.ref().messageId())
                .isPresent();
    }
}
