/** Spectators: which live games they may see, and the private boards that follow those games. */
@NullMarked
package orderandchaos.play.watch;

import org.jspecify.annotations.NullMarked;
