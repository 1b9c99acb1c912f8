/** Puzzles and lessons. */
@NullMarked
package orderandchaos.discord.puzzle;

import org.jspecify.annotations.NullMarked;
