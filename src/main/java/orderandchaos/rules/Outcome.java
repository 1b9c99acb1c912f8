package orderandchaos.rules;

import java.util.Optional;

/** How a board stands under the rules. */
public enum Outcome {
    /** Some line still holds only one kind of symbol. */
    OPEN,
    /** Cells are left, but every line holds both symbols: play may go on, and can only end in {@link #FULL}. */
    BLOCKED,
    /** Five alike stand in a line. */
    FIVE,
    /** The board is full without a five. */
    FULL;

    public boolean isOver() {
        return this == FIVE || this == FULL;
    }

    /** Who has won, once the game is over. */
    public Optional<Side> winner() {
        return isOver() ? Optional.of(this == FIVE ? Side.ORDER : Side.CHAOS) : Optional.empty();
    }
}
