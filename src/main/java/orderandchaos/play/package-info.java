/** What every feature shares: people, places, refusals and transactions. Plain ids go in, results come out. */
@NullMarked
package orderandchaos.play;

import org.jspecify.annotations.NullMarked;
