/** The board as emoji, and its buttons. */
@NullMarked
package orderandchaos.discord.grid;

import org.jspecify.annotations.NullMarked;
