package orderandchaos.play.game;

import orderandchaos.rules.Attack;

/** A game's place in a match. It is stored in the game's own row, so a move reads and writes no more than in any other game. */
public sealed interface Leg {
    /** Whether the match cannot be aborted and uses none of the pair's daily cap, as when someone else has paired them. */
    boolean binding();

    record First(boolean binding) implements Leg {}

    /** {@code target} is game 1's score. */
    record Second(long firstGameId, Attack target, boolean binding) implements Leg {}
}
