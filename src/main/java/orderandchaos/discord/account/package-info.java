/** The private panels for a player's preferences and data, and for a server's managers. */
@NullMarked
package orderandchaos.discord.account;

import org.jspecify.annotations.NullMarked;
