/** What makes players better: hints, reviews, puzzles and lessons. */
@NullMarked
package orderandchaos.play.learn;

import org.jspecify.annotations.NullMarked;
