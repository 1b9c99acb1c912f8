/** Files that players and managers download. */
@NullMarked
package orderandchaos.discord.export;

import org.jspecify.annotations.NullMarked;
