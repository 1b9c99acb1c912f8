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
     * @param timedOut whether the mover ran out of time, which can also abort a game or leave it to Chaos
     */
    record Over(Ending ending, @Nullable Side winner, Instant at, boolean voided, boolean timedOut, Rematch rematch)
            implements Status {

        public static Over by(Ending ending, @Nullable Side winner, Instant at) {
            return new Over(ending, winner, at, false, false, Rematch.UNASKED);
        }

        public Over with(Rematch newRematch) {
            return new Over(ending, winner, at, voided, timedOut, newRematch);
        }

        public Over asTimedOut() {
            return new Over(ending, winner, at, voided, true, rematch);
        }

        public Over asVoided() {
            return new Over(ending, winner, at, true, timedOut, rematch);
        }
    }
}
