/** Analysis boards, and playing a position out against the engine. */
@NullMarked
package orderandchaos.play.analysis;

import org.jspecify.annotations.NullMarked;
