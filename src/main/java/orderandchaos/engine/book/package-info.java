/** The opening book: the winner of every board of up to four stones. */
@NullMarked
package orderandchaos.engine.book;

import org.jspecify.annotations.NullMarked;
