/** What players ask for in a game: moves, undos, rematches, a new board, and games on their own. */
@NullMarked
package orderandchaos.play.action;

import org.jspecify.annotations.NullMarked;
