/** Commands and clicks: routing them, and answering in time. */
@NullMarked
package orderandchaos.discord.interaction;

import org.jspecify.annotations.NullMarked;
