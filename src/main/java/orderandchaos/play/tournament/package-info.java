/** Tournaments as events: entries, check-ins, rounds, messages and what organisers do. */
@NullMarked
package orderandchaos.play.tournament;

import org.jspecify.annotations.NullMarked;
