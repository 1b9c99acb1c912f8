package orderandchaos.play.game;

import orderandchaos.rules.Attack;

/** A game's place in a match. It is stored in the game's own row, so a move reads and writes no more than in any other game. */
public sealed interface Leg {
    record First() implements Leg {}

    /** {@code target} is game 1's score. */
    record Second(long firstGameId, Attack target) implements Leg {}
}
