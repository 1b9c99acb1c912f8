/** Who meets whom in each format, and the table that follows. Pure functions of seeds and results. */
@NullMarked
package orderandchaos.play.pairing;

import org.jspecify.annotations.NullMarked;
