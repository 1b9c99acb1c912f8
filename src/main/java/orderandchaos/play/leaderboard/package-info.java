/** The leaderboards: what each ranks by, and their lines. */
@NullMarked
package orderandchaos.play.leaderboard;

import org.jspecify.annotations.NullMarked;
