/** The commands and controls that play a game. */
@NullMarked
package orderandchaos.discord.game;

import org.jspecify.annotations.NullMarked;
