/** Daily puzzles, practice and lessons. */
@NullMarked
package orderandchaos.play.puzzle;

import org.jspecify.annotations.NullMarked;
