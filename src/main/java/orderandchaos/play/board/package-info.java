/** The messages that show a game, and the pings beside them. */
@NullMarked
package orderandchaos.play.board;

import org.jspecify.annotations.NullMarked;
