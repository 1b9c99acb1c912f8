/** Brings tracked messages up to date, and tries again after a failure. */
@NullMarked
package orderandchaos.discord.redraw;

import org.jspecify.annotations.NullMarked;
