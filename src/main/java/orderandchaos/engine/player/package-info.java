/** How each level picks its move. */
@NullMarked
package orderandchaos.engine.player;

import org.jspecify.annotations.NullMarked;
