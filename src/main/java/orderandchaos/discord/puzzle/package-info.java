/** Puzzles, lessons and the help. */
@NullMarked
package orderandchaos.discord.puzzle;

import org.jspecify.annotations.NullMarked;
