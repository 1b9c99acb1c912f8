/** Games between people and against the AI: plain ids in, results or refusals out. */
@NullMarked
package orderandchaos.play;

import org.jspecify.annotations.NullMarked;
