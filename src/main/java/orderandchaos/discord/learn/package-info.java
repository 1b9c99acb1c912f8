/** Hints, reviews, puzzles and help, as Discord shows them. */
@NullMarked
package orderandchaos.discord.learn;

import org.jspecify.annotations.NullMarked;
