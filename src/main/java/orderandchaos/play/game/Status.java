package orderandchaos.play.game;

import java.time.Instant;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** Whether a game is live or over, with the state that it has only then. */
public sealed interface Status {
    record Live(Grid grid, Timer timer, @Nullable Side takebackAskedBy) implements Status {
        public Live with(Grid newGrid) {
            return new Live(newGrid, timer, takebackAskedBy);
        }

        public Live with(Timer newTimer) {
            return new Live(grid, newTimer, takebackAskedBy);
        }

        public Live askedBy(@Nullable Side side) {
            return new Live(grid, timer, side);
        }
    }

    /**
     * A game that is {@code voided} keeps its winner, but counts for nothing.
     *
     * @param matchAsked whether the rematch that is asked for is a match
     */
    record Over(
            Ending ending,
            @Nullable Side winner,
            Instant at,
            boolean voided,
            @Nullable Side rematchAskedBy,
            boolean rematched,
            boolean matchAsked)
            implements Status {

        public Over askedBy(Side side, boolean match) {
            return new Over(ending, winner, at, voided, side, rematched, match);
        }

        public Over afterRematch() {
            return new Over(ending, winner, at, voided, null, true, false);
        }

        public Over asVoided() {
            return new Over(ending, winner, at, true, rematchAskedBy, rematched, matchAsked);
        }
    }
}
