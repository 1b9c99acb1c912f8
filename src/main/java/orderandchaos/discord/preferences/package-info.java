/** A player's preferences and language. */
@NullMarked
package orderandchaos.discord.preferences;

import org.jspecify.annotations.NullMarked;
