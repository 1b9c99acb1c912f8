/** What all features share: results and refusals, limits and places. Each feature below has its rules and its tables. */
@NullMarked
package orderandchaos.play;

import org.jspecify.annotations.NullMarked;
