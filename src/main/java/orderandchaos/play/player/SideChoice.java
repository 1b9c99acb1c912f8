package orderandchaos.play.player;

import java.util.random.RandomGenerator;
import orderandchaos.rules.Side;

/** The side that a player asks for. */
public enum SideChoice {
    ORDER,
    CHAOS,
    RANDOM;

    public Side draw(RandomGenerator random) {
        return this == ORDER || (this == RANDOM && random.nextBoolean()) ? Side.ORDER : Side.CHAOS;
    }
}
