/** Glicko-2 ratings, as pure arithmetic. */
@NullMarked
package orderandchaos.rating;

import org.jspecify.annotations.NullMarked;
