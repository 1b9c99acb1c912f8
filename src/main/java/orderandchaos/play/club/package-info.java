/** A server's life: seasons, titles, the champion's role, and what is posted in its home channel. */
@NullMarked
package orderandchaos.play.club;

import org.jspecify.annotations.NullMarked;
