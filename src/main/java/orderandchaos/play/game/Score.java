package orderandchaos.play.game;

import orderandchaos.rules.Side;

/** Wins so far in a run of rematches, by the side that each player has in the game at hand. */
public record Score(int order, int chaos) {
    public static final Score NONE = new Score(0, 0);

    public Score plusWinFor(Side side) {
        return side == Side.ORDER ? new Score(order + 1, chaos) : new Score(order, chaos + 1);
    }

    public Score swapped() {
        return new Score(chaos, order);
    }
}
