/** The privacy command, and noticing that a server has removed the bot. */
@NullMarked
package orderandchaos.discord.privacy;

import org.jspecify.annotations.NullMarked;
