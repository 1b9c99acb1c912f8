/** Analysis boards. */
@NullMarked
package orderandchaos.discord.analysis;

import org.jspecify.annotations.NullMarked;
