/** Posting and editing messages, within Discord's limits. */
@NullMarked
package orderandchaos.discord.delivery;

import org.jspecify.annotations.NullMarked;
