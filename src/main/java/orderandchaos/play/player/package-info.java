/** Players, their names, preferences and languages. */
@NullMarked
package orderandchaos.play.player;

import org.jspecify.annotations.NullMarked;
