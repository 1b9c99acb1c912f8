/** {@code /watch}, and the boards of spectators. */
@NullMarked
package orderandchaos.discord.watch;

import org.jspecify.annotations.NullMarked;
