package orderandchaos.play.standings;

import orderandchaos.play.game.Ending;
import orderandchaos.play.result.GameResult;
import orderandchaos.play.result.WinLoss;
import orderandchaos.rules.Side;

/**
 * A player's record against one kind of opposition, wherever they played.
 *
 * @param streak wins since the last loss
 * @param quickestWin the fewest moves of their own in which they made five as Order, unassisted; 0 if they never have
 * @param oldPerfect whether that win was against the Perfect of release 1.0, and has not been equalled since
 */
public record Tally(WinLoss asOrder, WinLoss asChaos, int streak, int bestStreak, int quickestWin, boolean oldPerfect) {
    public static final Tally NONE = new Tally(WinLoss.NONE, WinLoss.NONE, 0, 0, 0, false);

    public WinLoss total() {
        return new WinLoss(asOrder.wins() + asChaos.wins(), asOrder.losses() + asChaos.losses());
    }

    public Tally after(GameResult result, long playerId) {
        boolean won = result.wonBy(playerId);
        boolean order = result.sideOf(playerId) == Side.ORDER;
        int run = won ? streak + 1 : 0;
        boolean five = won && result.ending() == Ending.FIVE && !result.assisted();
        boolean quickest = five && (quickestWin == 0 || result.movesOfOrder() < quickestWin);
        boolean equalled = five && result.movesOfOrder() == quickestWin && !result.isAgainstOldPerfect();
        return new Tally(
                order ? asOrder.after(won) : asOrder,
                order ? asChaos : asChaos.after(won),
                run,
                Math.max(bestStreak, run),
                quickest ? result.movesOfOrder() : quickestWin,
                quickest ? result.isAgainstOldPerfect() : oldPerfect && !equalled);
    }
}
