/** The bot's threads, and the work in flight on them. */
@NullMarked
package orderandchaos.discord.work;

import org.jspecify.annotations.NullMarked;
