/** The channels in which a game is public, and who can read them. */
@NullMarked
package orderandchaos.play.visibility;

import org.jspecify.annotations.NullMarked;
