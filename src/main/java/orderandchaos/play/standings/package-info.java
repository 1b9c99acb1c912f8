/** Stats, ratings and leaderboards, all of which follow from the stored games in the order in which they ended. */
@NullMarked
package orderandchaos.play.standings;

import org.jspecify.annotations.NullMarked;
