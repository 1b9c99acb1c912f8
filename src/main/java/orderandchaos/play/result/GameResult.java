package orderandchaos.play.result;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.engine.Level;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.RatingPool;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What the standings need to know of a game that has a winner.
 *
 * @param endOrder its place among all games in the order in which they ended
 * @param orderId the player's key, or 0 for the AI; likewise {@code chaosId}
 * @param stones how many moves both sides made
 * @param forWins whether {@link MostWins} let it onto the boards of wins
 * @param underFirstRelease whether it began under release 1.0
 */
public record GameResult(
        long endOrder,
        Instant at,
        GameKind kind,
        long serverId,
        boolean rated,
        long orderId,
        long chaosId,
        @Nullable Level level,
        Side winner,
        Ending ending,
        int stones,
        boolean assisted,
        RatingPool pool,
        boolean forWins,
        boolean underFirstRelease) {

    public long playerId(Side side) {
        return side == Side.ORDER ? orderId : chaosId;
    }

    public List<Long> playerIds() {
        return Stream.of(orderId, chaosId).filter(id -> id != 0).toList();
    }

    public Side sideOf(long playerId) {
        return playerId == orderId ? Side.ORDER : Side.CHAOS;
    }

    public boolean wonBy(long playerId) {
        return playerId(winner) == playerId;
    }

    /** The Perfect of release 1.0 could be beaten with a line learnt by heart. */
    public boolean isAgainstOldPerfect() {
        return underFirstRelease && level == Level.PERFECT;
    }

    public int movesOfOrder() {
        return (stones + 1) / 2;
    }
}
