/** Who may review a game, and the queue of reviews. */
@NullMarked
package orderandchaos.play.review;

import org.jspecify.annotations.NullMarked;
