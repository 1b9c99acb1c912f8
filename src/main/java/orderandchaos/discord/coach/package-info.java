/** Hints, and the words for what a move does. */
@NullMarked
package orderandchaos.discord.coach;

import org.jspecify.annotations.NullMarked;
