/** Keeps tallies, ratings and leaderboards in step with the games. */
@NullMarked
package orderandchaos.play.standings;

import org.jspecify.annotations.NullMarked;
