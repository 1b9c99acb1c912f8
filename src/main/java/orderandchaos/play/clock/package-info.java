/** Reminders, timeouts, and the time that is given back after an outage. */
@NullMarked
package orderandchaos.play.clock;

import org.jspecify.annotations.NullMarked;
