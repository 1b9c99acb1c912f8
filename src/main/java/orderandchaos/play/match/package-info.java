/** Matches: two games with sides swapped, which give one result. */
@NullMarked
package orderandchaos.play.match;

import org.jspecify.annotations.NullMarked;
