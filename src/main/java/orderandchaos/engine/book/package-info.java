/** The opening book: results that take too long to prove during a game. */
@NullMarked
package orderandchaos.engine.book;

import org.jspecify.annotations.NullMarked;
