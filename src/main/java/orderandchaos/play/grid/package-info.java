/** The four columns of buttons, and what a tap on them means. */
@NullMarked
package orderandchaos.play.grid;

import org.jspecify.annotations.NullMarked;
