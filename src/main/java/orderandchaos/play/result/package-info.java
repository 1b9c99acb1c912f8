/** Finished games as the standings read them, and the pools that they count for. */
@NullMarked
package orderandchaos.play.result;

import org.jspecify.annotations.NullMarked;
