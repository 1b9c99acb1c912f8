/** Everything that knows Discord: commands, clicks and the messages that answer them. */
@NullMarked
package orderandchaos.discord;

import org.jspecify.annotations.NullMarked;
