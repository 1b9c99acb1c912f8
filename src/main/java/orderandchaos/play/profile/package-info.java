/** A player's record and history, as someone may see them. */
@NullMarked
package orderandchaos.play.profile;

import org.jspecify.annotations.NullMarked;
