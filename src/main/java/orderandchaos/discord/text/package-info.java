/** Wording, names and markup, and a message that is ready to send. */
@NullMarked
package orderandchaos.discord.text;

import org.jspecify.annotations.NullMarked;
