/** Tournaments: their pairings and tables, which are pure, and the events that run on them. */
@NullMarked
package orderandchaos.play.tournament;

import org.jspecify.annotations.NullMarked;
