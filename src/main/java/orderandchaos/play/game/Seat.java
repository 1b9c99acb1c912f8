package orderandchaos.play.game;

import orderandchaos.engine.Level;
import orderandchaos.play.player.Player;

/** Who plays a side. */
public sealed interface Seat {
    record Human(Player player) implements Seat {}

    record Ai(Level level) implements Seat {}

    /** An opponent on the ladder, by the number of its {@code Rung}. The AI plays it, but at no level. */
    record LadderOpponent(int rung) implements Seat {}
}
