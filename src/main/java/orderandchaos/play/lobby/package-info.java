/** The ways in which two people find a game: challenges, invite codes and the quick-match queue. */
@NullMarked
package orderandchaos.play.lobby;

import org.jspecify.annotations.NullMarked;
