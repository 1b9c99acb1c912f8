/** Challenges, invites and quick matches, from the command to the start of the game. */
@NullMarked
package orderandchaos.discord.lobby;

import org.jspecify.annotations.NullMarked;
