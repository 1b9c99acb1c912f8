/** Hints and game reviews: what the solver proves, with reasons that can be read off the board. */
@NullMarked
package orderandchaos.engine.review;

import org.jspecify.annotations.NullMarked;
