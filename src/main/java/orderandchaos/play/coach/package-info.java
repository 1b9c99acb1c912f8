/** Hints, and the fair play and limits that all help from the engine shares. */
@NullMarked
package orderandchaos.play.coach;

import org.jspecify.annotations.NullMarked;
