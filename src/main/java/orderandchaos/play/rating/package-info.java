/** Ratings for Order, for Chaos and for matches. */
@NullMarked
package orderandchaos.play.rating;

import org.jspecify.annotations.NullMarked;
