package orderandchaos.play.game;

import orderandchaos.engine.Level;
import orderandchaos.play.Player;

/** Who plays a side. */
public sealed interface Seat {
    record Human(Player player) implements Seat {}

    record Ai(Level level) implements Seat {}
}
