/** A game from its first move to its result and rematch, with its clock and the messages that show it. */
@NullMarked
package orderandchaos.play.game;

import org.jspecify.annotations.NullMarked;
