/** The command that shows a player's climb and starts its matches. */
@NullMarked
package orderandchaos.discord.ladder;

import org.jspecify.annotations.NullMarked;
