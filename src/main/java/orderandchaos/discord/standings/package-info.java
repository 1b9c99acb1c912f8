/** The commands that show stats, leaderboards and past games. */
@NullMarked
package orderandchaos.discord.standings;

import org.jspecify.annotations.NullMarked;
