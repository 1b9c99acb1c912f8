/** Reads a date and time as people type it, in any of the bot's languages. */
@NullMarked
package orderandchaos.play.starttime;

import org.jspecify.annotations.NullMarked;
