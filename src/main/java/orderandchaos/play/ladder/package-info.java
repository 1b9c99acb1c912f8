/** The ladder: twelve opponents, each passed by winning a match without help. */
@NullMarked
package orderandchaos.play.ladder;

import org.jspecify.annotations.NullMarked;
