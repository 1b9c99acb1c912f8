/** Exporting and erasing what is stored about a player or a server. */
@NullMarked
package orderandchaos.play.privacy;

import org.jspecify.annotations.NullMarked;
