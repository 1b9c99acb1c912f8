/** Starts, changes and ends games, and makes the AI's moves. */
@NullMarked
package orderandchaos.play.referee;

import org.jspecify.annotations.NullMarked;
