/** The managers' panel. */
@NullMarked
package orderandchaos.discord.admin;

import org.jspecify.annotations.NullMarked;
