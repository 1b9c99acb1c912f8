/** A game's message: its text, controls and pings. */
@NullMarked
package orderandchaos.discord.board;

import org.jspecify.annotations.NullMarked;
