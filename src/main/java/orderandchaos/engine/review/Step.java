package orderandchaos.engine.review;

import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** One move of a reviewed game, between the positions before and after it. */
public record Step(Finding before, Move move, Finding after) {
    public enum Effect {
        KEPT_THE_WIN,
        THREW_THE_WIN,
        ALREADY_LOST,
        /** One of the two positions is unproven. */
        UNKNOWN
    }

    /** Counted from 1. */
    public int number() {
        return after.board().stones();
    }

    public Side mover() {
        return before.board().mover();
    }

    public Effect effect() {
        if (before.winner().isEmpty() || after.winner().isEmpty()) {
            return Effect.UNKNOWN;
        }
        if (!before.isWonBy(mover())) {
            return Effect.ALREADY_LOST;
        }
        return after.isWonBy(mover()) ? Effect.KEPT_THE_WIN : Effect.THREW_THE_WIN;
    }

    public boolean isMistake() {
        return effect() == Effect.THREW_THE_WIN;
    }

    public Mark mark() {
        return Mark.of(this);
    }

    /** Whether the move is proven to keep the win, while its {@link #mark} is unknown because its speed is. */
    public boolean isGood() {
        return effect() == Effect.KEPT_THE_WIN && mark().kind() == Mark.Kind.UNKNOWN;
    }

    /** What the move plainly overlooked, the gravest last. */
    public List<Oversight> oversights() {
        return Oversight.of(before.board(), move);
    }

    /** For any {@link Mark#isFault fault}, the best move known; {@code before().distance()} is what it is worth. */
    public Optional<Advice> improvement() {
        return mark().isFault() ? before.advice() : Optional.empty();
    }

    /** For a mistake, a reply that wins for the opponent. */
    public Optional<Advice> punishment() {
        return isMistake() ? after.advice() : Optional.empty();
    }

    /** The threats that stand after the move; none if it ended the game. */
    public List<Threat> threats() {
        return after.board().outcome().isOver() ? List.of() : Threat.on(after.board());
    }
}
