/** How soon Order wins: proven bounds on the distance, and the moves that hurry or delay the five. */
@NullMarked
package orderandchaos.engine.distance;

import org.jspecify.annotations.NullMarked;
