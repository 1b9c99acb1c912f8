/** {@code /tournament}: a tournament's messages, and what players and organisers press on them. */
@NullMarked
package orderandchaos.discord.tournament;

import org.jspecify.annotations.NullMarked;
