/** Reviews of finished games. */
@NullMarked
package orderandchaos.discord.review;

import org.jspecify.annotations.NullMarked;
