/** The bot's messages, and which of them are behind what they should show. */
@NullMarked
package orderandchaos.play.message;

import org.jspecify.annotations.NullMarked;
