/** The game itself: boards, moves and their notation. Everything here is immutable. */
@NullMarked
package orderandchaos.rules;

import org.jspecify.annotations.NullMarked;
