/** The board message, and the commands and controls that play a game on it. */
@NullMarked
package orderandchaos.discord.game;

import org.jspecify.annotations.NullMarked;
