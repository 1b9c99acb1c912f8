/** A game as it is stored: its set-up, moves, timer and ending. */
@NullMarked
package orderandchaos.play.game;

import org.jspecify.annotations.NullMarked;
