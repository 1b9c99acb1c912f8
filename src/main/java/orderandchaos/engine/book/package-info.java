/** The opening book: the winner of the boards of up to four stones. */
@NullMarked
package orderandchaos.engine.book;

import org.jspecify.annotations.NullMarked;
