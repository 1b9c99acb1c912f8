/** The connection to Discord. */
@NullMarked
package orderandchaos.discord.gateway;

import org.jspecify.annotations.NullMarked;
