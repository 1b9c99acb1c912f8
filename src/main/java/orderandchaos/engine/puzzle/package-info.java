/** Puzzles: finding them in plausible games, the shipped collection, and judging a solver's moves. */
@NullMarked
package orderandchaos.engine.puzzle;

import org.jspecify.annotations.NullMarked;
